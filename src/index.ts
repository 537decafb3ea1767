// The package's headless entry point. It does not import Pixi or access the DOM.
export { InputError } from './sim/validation.ts';
export type { Cell, Direction } from './sim/directions.ts';
export type { InputErrorCode } from './sim/input-error-types.ts';
export type { GameEvent } from './sim/events.ts';
export { createGame, type Game, type GameOptions } from './sim/game.ts';
export type { Level } from './sim/level.ts';
export type { Options, Rules } from './sim/rules.ts';
export type { Snapshot } from './sim/snapshot.ts';
export { TWIST_NAMES, type TwistName } from './sim/twists/index.ts';
export type { Cause, Status } from './sim/world.ts';

export { createAutopilot, type Autopilot } from './bots/autopilot.ts';
export { createRival, type Rival } from './bots/rival.ts';
export { STRENGTHS, type Strength } from './bots/strengths.ts';

export { ARENAS } from './content/arenas.ts';
export { dailyFor } from './content/daily.ts';
export type { Garden } from './content/garden.ts';
export { readLevelFile, writeLevelFile } from './content/level-file.ts';
export { levelFromLink, levelToLink } from './content/level-link.ts';
export { MODE_NAMES, rulesFor } from './content/modes.ts';
export { TRAIL } from './content/trail.ts';

export { readRecord, writeRecord, type RunRecord } from './records/record-format.ts';
export { recordFromLink, recordToLink } from './records/record-link.ts';
export { gameAt, resumeRecord, verifyRecord } from './records/playback.ts';
export { createRecordedGame, type RecordedGame } from './records/recorded-game.ts';
