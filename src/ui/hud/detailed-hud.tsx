// Additional run statistics, shown if the `detailedHud` setting is enabled.
import type { JSX } from 'preact';
import { RecordedGame, SPLIT_APPLE_COUNTS } from '../../records/recorded-game.ts';
import { getTrackedGame } from '../../session/selectors.ts';
import { getSimulationTime, countFloorCells, getPlayerStats } from '../../sim/world-accessors.ts';
import type { SessionProps } from '../components/session-bindings.ts';
import { AsideRegion } from '../components/screen-layout.tsx';
import { formatClockTime, convertToPlayTimeUs } from '../formatting/common-formatters.ts';

export default function DetailedHud({ session }: SessionProps): JSX.Element {
  const game = getTrackedGame(session);
  const { world, rules } = game;
  const { length, speedLevel } = getPlayerStats(world);
  const splitsUs = game instanceof RecordedGame ? game.splitsUs : [];
  const stats = {
    Length: length,
    Speed: speedLevel,
    Filled: `${Math.floor((100 * length) / countFloorCells(world))}%`,
    Time: formatClockTime(convertToPlayTimeUs(getSimulationTime(world).elapsedUs, rules)),
    ...(splitsUs.length > 0 && {
      [`To ${SPLIT_APPLE_COUNTS[splitsUs.length - 1]}`]: formatClockTime(
        convertToPlayTimeUs(splitsUs.at(-1)!, rules),
        true,
      ),
    }),
  };
  return (
    <AsideRegion>
      <dl class="detailed-hud card">
        {Object.entries(stats).map(([name, value]) => (
          <div key={name}>
            <dt class="hint">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </AsideRegion>
  );
}
