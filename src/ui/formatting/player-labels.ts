// Display names for the snakes of a match and for their controllers.
import { formatKeyLabel } from '../../profile/settings/key-labels.ts';
import { getVersusKeyCodes, type KeySetIndex } from '../../profile/settings/key-bindings.ts';
import { getSettings } from '../../profile/settings/settings.ts';
import { getHumanPlayerIndices, type MatchSetup } from '../../session/model/match.ts';
import { getTheme } from '../../session/selectors.ts';
import type { Session } from '../../session/session.ts';
import { PLAYER_SKINS, SKINS } from '../../theme/skins.ts';
import { capitalizeText } from './common-formatters.ts';
import type { PlayerNameFormatter } from './round-summary.ts';

/**
 * Returns the color name of `player`'s skin, or its marking name if the theme's `style` is 'dots'
 * (monochrome).
 */
export function formatSnakeName(session: Session, player: number): string {
  const { label, marking } = SKINS[PLAYER_SKINS[player]];
  return getTheme(session).style === 'dots' ? capitalizeText(marking) : label;
}

/** Returns the index of the human player in `setup`; undefined unless there is exactly one. */
function findOnlyHumanPlayer(setup: MatchSetup): number | undefined {
  const humanPlayers = getHumanPlayerIndices(setup);
  return humanPlayers.length === 1 ? humanPlayers[0] : undefined;
}

export const createPlayerNameFormatter =
  (session: Session, setup: MatchSetup): PlayerNameFormatter =>
  (player) =>
    player === findOnlyHumanPlayer(setup) ? 'you' : formatSnakeName(session, player);

export function formatKeySetLabel({ profile }: Session, keySetIndex: number): string {
  const codes = getVersusKeyCodes(getSettings(profile).keys, keySetIndex as KeySetIndex);
  if (codes.every((code) => code.startsWith('Arrow'))) return 'Arrows';
  const labels = codes.filter(Boolean).map(formatKeyLabel);
  return labels.join(labels.every(({ length }) => length === 1) ? '' : ' ');
}

const getScreenHalfLabels = (): string[] =>
  matchMedia('(orientation: portrait)').matches
    ? ['Bottom half', 'Top half']
    : ['Left half', 'Right half'];

/**
 * Returns the first two human players, who each steer on half of the touch screen. Returns []
 * unless `lastInputDevice` is 'touch' and there are at least two humans.
 */
export function getTouchPlayerIndices({ lastInputDevice }: Session, setup: MatchSetup): number[] {
  const humanPlayers = getHumanPlayerIndices(setup);
  return lastInputDevice.value === 'touch' && humanPlayers.length > 1
    ? humanPlayers.slice(0, 2)
    : [];
}

/**
 * Returns the label of `player`'s seat: a bot's strength, "You" for the sole human, or the name of
 * the human's gamepad, touch screen half or key set.
 */
export function formatControllerLabel(session: Session, setup: MatchSetup, player: number): string {
  const seat = setup.seats[player];
  if (seat.kind === 'computer') return capitalizeText(seat.strength);
  if (player === findOnlyHumanPlayer(setup)) return 'You';
  const { kind, index } = seat.controller;
  if (kind === 'gamepad') return `Gamepad ${index + 1}`;
  return (
    getScreenHalfLabels()[getTouchPlayerIndices(session, setup).indexOf(player)] ??
    formatKeySetLabel(session, index)
  );
}
