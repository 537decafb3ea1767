// The Trail dialog: a map with one node per garden, showing the stars earned in each.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isGardenUnlocked, findNextGardenIndex, TRAIL } from '../../../content/trail.ts';
import { getGardenWin } from '../../../profile/scores/garden-wins.ts';
import { getTheme } from '../../../session/selectors.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { Button } from '../../components/button.tsx';
import { Icon } from '../../components/icon.tsx';
import { ModalSheet } from '../../components/modal-sheet.tsx';
import { computeTrailLayout } from './trail-layout.ts';
import { TrailBackground } from './trail-background.tsx';
import { TrailNode } from './trail-node.tsx';
import './trail-dialog.css';

/** Returns 2 to 4 columns depending on `innerWidth`, so that garden names stay legible. */
const getColumnCount = (): number => (innerWidth < 480 ? 2 : innerWidth < 700 ? 3 : 4);

function useColumnCount(): number {
  const [columnCount, setColumnCount] = useState(getColumnCount);
  useLayoutEffect(() => {
    const handleResize = (): void => setColumnCount(getColumnCount());
    addEventListener('resize', handleResize);
    return () => removeEventListener('resize', handleResize);
  }, []);
  return columnCount;
}

export default function TrailDialog({ session }: SessionProps): JSX.Element {
  const starCounts = TRAIL.map(({ seed }) => getGardenWin(session.profile, seed)?.stars ?? 0);
  const totalStarCount = starCounts.reduce((sum, count) => sum + count, 0);
  const nextGardenIndex = findNextGardenIndex(starCounts);
  const columnCount = useColumnCount();
  const layout = computeTrailLayout(TRAIL.length, columnCount);

  const mapRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    mapRef.current!.querySelector('[aria-current]')!.scrollIntoView({ block: 'center' });
  }, [columnCount]);

  return (
    <ModalSheet
      title="Trail"
      size="wide"
      onClose={createActionHandler(session, { type: 'closeDialog' })}
      headerActions={
        <>
          <p class="trail-total">
            <Icon name="star" /> {totalStarCount} of {3 * TRAIL.length}
            <span class="visually-hidden"> stars</span>
          </p>
          <Button
            icon="edit"
            class="trail-editor-button"
            aria-label="Make a garden"
            onClick={createActionHandler(session, { type: 'openDialog', dialog: 'editor' })}
          >
            <span>Make a garden</span>
          </Button>
        </>
      }
    >
      <div class="trail" ref={mapRef} style={{ '--view-box-width': layout.width }}>
        <TrailBackground layout={layout} reachedIndex={starCounts.findLastIndex(Boolean) + 1} />
        <ol data-arrow-navigation>
          {TRAIL.map((garden, index) => (
            <li
              key={garden.seed}
              style={{ '--x': layout.nodePositions[index].x, '--y': layout.nodePositions[index].y }}
            >
              <TrailNode
                garden={garden}
                gardenNumber={index + 1}
                starCount={starCounts[index]}
                isUnlocked={isGardenUnlocked(starCounts, index)}
                isNext={index === nextGardenIndex}
                theme={getTheme(session)}
                onPlay={createActionHandler(session, { type: 'playGarden', garden, kind: 'trail' })}
              />
            </li>
          ))}
        </ol>
      </div>
    </ModalSheet>
  );
}
