import { expect, it } from 'vitest';
import { rulesFor } from '../../src/content/modes.ts';
import { getSessionEventSounds } from '../../src/platform/sound-definitions.ts';
import { createGame, type Game } from '../../src/sim/game.ts';
import { TWIST_NAMES } from '../../src/sim/twists/index.ts';
import { playCombinationRun } from '../support/twist-combinations.ts';

/** Returns the sounds for the last move of `game`, without the nulls of silent events. */
const getMoveSounds = ({ world }: Game) =>
  getSessionEventSounds({ name: 'move', world }).filter((sound) => sound !== null);

/** Returns the distinct sounds, as JSON, of six simulated runs with `twists`. */
function collectDistinctSounds(twists): Set<string> {
  const sounds = new Set<string>();
  for (let seed = 0; seed < 6; seed++) {
    const game = createGame(rulesFor('garden', { twists }), { seed: `${seed}` });
    const addMoveSounds = () => {
      for (const sound of getMoveSounds(game)) sounds.add(JSON.stringify(sound));
    };
    playCombinationRun(game, `${seed}`, 150, addMoveSounds);
    // Move straight for the width of the board, to force a collision.
    for (let move = 0; move < game.rules.width; move++) {
      game.step();
      addMoveSounds();
    }
  }
  return sounds;
}

/** Returns the `ate` sound of each apple eaten in one simulated run. */
function collectEatSounds() {
  const game = createGame(rulesFor('garden'), { seed: '0' });
  const eatSounds: ReturnType<typeof getMoveSounds> = [];
  playCombinationRun(game, '0', 150, () => {
    const { events } = game.world;
    // Remove the move's other events, so that any sound is the result of `ate`.
    events.splice(0, events.length, ...events.filter(({ name }) => name === 'ate'));
    eatSounds.push(...getMoveSounds(game));
  });
  return eatSounds;
}

const baselineSounds = collectDistinctSounds([]);

// `mirror` is excluded because it emits no event type of its own.
it.each(TWIST_NAMES.filter((name) => name !== 'mirror'))(
  'twist %s adds a sound that does not occur without twists',
  (twist) => {
    expect(baselineSounds.size).toBeGreaterThan(0);
    expect(collectDistinctSounds([twist]).difference(baselineSounds).size).toBeGreaterThan(0);
  },
);

it('consecutive apples have different pitches', () => {
  const pitches = collectEatSounds().map(({ notes }) => notes.join());
  expect(pitches.length).toBeGreaterThan(5);
  expect(pitches.filter((pitch, i) => pitch === pitches[i - 1])).toEqual([]);
});

it('eating an apple is audible and vibrates', () => {
  const [{ gain, notes, vibrationMs }] = collectEatSounds();
  expect([gain > 0, notes.length > 0, Boolean(vibrationMs)]).toEqual([true, true, true]);
});
