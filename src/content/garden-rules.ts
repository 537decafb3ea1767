// Base rules of every garden. They are hard-coded instead of read from a mode, so that retuning or
// removing a mode changes no par and no daily.
import { validateRules } from '../sim/rules-validation.ts';
import type { Level } from '../sim/level.ts';
import type { Rules } from '../sim/rules.ts';
import { applyOptions } from './modes.ts';

const BASE_GARDEN_RULES = validateRules({
  mode: 'garden',
  width: 13,
  height: 13,
  wrap: false,
  obstacles: false,
  tail: 'vacates',
  pace: 1,
  'snake.start_at': 'centre',
  'snake.start_direction': 'right',
  'snake.start_length': 3,
  'snake.turn_queue': 3,
  'snake.speed_curve': 'steps',
  'snake.tick_seconds': 0.2,
  'snake.speedup_every_apples': 5,
  'snake.speedup_step_seconds': 0.015,
  'snake.minimum_tick_seconds': 0.11,
  'apple.points': 1,
  'obstacles.share': 0.08,
  'obstacles.clear_ahead': 4,
});

export const createGardenRules = (level: Level): Rules =>
  applyOptions(BASE_GARDEN_RULES, { level });
