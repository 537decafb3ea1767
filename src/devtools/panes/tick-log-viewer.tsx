import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TickLogEntry, TickLog } from '../tick-log.ts';

const formatTickLogEntry = ({
  moveNumber,
  turn,
  events,
  appleCount,
  intervalMs,
}: TickLogEntry): string =>
  [
    `#${moveNumber}`,
    turn ?? 'straight',
    ...events,
    `apples ${appleCount}`,
    `${intervalMs.toFixed(0)} ms`,
  ].join(' · ');

export function TickLogViewer({ log: { entries } }: { log: TickLog }): JSX.Element {
  const [selectedEntry, setSelectedEntry] = useState<TickLogEntry | null>(null);
  const displayedEntry =
    selectedEntry && entries.includes(selectedEntry) ? selectedEntry : entries.at(0);
  if (!displayedEntry)
    return <p class="hint">No moves logged. Logging requires a speed of at most ×8.</p>;
  return (
    <>
      <div class="board-snapshots">
        {(['before', 'after'] as const).map((phase) => (
          <figure key={phase}>
            <figcaption class="hint">
              #{displayedEntry.moveNumber} {phase}
            </figcaption>
            <pre>{displayedEntry[phase]}</pre>
          </figure>
        ))}
      </div>
      <div class="tick-log">
        {entries.map((entry) => (
          <button
            key={entry.moveNumber}
            aria-pressed={entry === displayedEntry}
            onClick={() => setSelectedEntry(entry)}
          >
            {formatTickLogEntry(entry)}
          </button>
        ))}
      </div>
    </>
  );
}
