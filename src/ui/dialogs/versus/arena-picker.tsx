import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ARENAS, convertLevelToArena, countStartPositions } from '../../../content/arenas.ts';
import { drawWorldThumbnail } from '../../../render/thumbnails.ts';
import {
  isMatchSetupValid,
  createRoundRules,
  type MatchSetup,
} from '../../../session/model/match.ts';
import { getTheme } from '../../../session/selectors.ts';
import { createGame } from '../../../sim/game.ts';
import { isJsonEqual } from '../../../sim/validation.ts';
import { listEditorDrafts } from '../../editor/model/draft-data.ts';
import { LevelTile } from '../../editor/components/level-tile.tsx';
import { findDocumentError } from '../../editor/model/editor-document.ts';
import { Thumbnail } from '../../components/thumbnail.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { OptionTile } from '../../components/option-tile.tsx';

/**
 * Selects `setup.level`: null (an open board), one of `ARENAS`, or a valid draft with at least two
 * start positions.
 */
export function ArenaPicker({
  session,
  onChange,
}: SessionProps & { onChange: (change: Partial<MatchSetup>) => void }): JSX.Element {
  const setup = session.lobby.value;
  const theme = getTheme(session);
  const arenas = useMemo(() => {
    const draftLevels = listEditorDrafts(session.profile).map(({ level }) => level);
    const customArenas = draftLevels
      .filter((level) => countStartPositions(level) > 1 && !findDocumentError(level))
      .map(convertLevelToArena);
    // Include the selected `setup.level` even if its draft has since been edited or deleted.
    const allArenas = [...ARENAS, ...customArenas, ...(setup.level ? [setup.level] : [])];
    return allArenas.filter(
      (level, i) => allArenas.findIndex((other) => isJsonEqual(level, other)) === i,
    );
  }, []);
  const openArenaSetup = { ...setup, level: null };
  const drawOpenArena = (canvas: HTMLCanvasElement): unknown =>
    isMatchSetupValid(openArenaSetup) &&
    drawWorldThumbnail(
      canvas,
      createGame(createRoundRules(openArenaSetup, 1), { seed: 'lobby' }).world,
      theme,
    );
  return (
    <div class="tiles arenas" role="group" aria-label="Arena">
      <OptionTile
        title="Open lawn"
        isSelected={!setup.level}
        onClick={() => onChange({ level: null })}
      >
        <Thumbnail drawContent={drawOpenArena} dependencies={[setup, theme]} />
      </OptionTile>
      {arenas.map((level, i) => (
        <LevelTile
          key={i}
          session={session}
          level={level}
          description={
            countStartPositions(level) < setup.seats.length
              ? `For ${countStartPositions(level)} at most`
              : undefined
          }
          isSelected={isJsonEqual(level, setup.level)}
          disabled={!isMatchSetupValid({ ...setup, level })}
          onClick={() => onChange({ level })}
        />
      ))}
    </div>
  );
}
