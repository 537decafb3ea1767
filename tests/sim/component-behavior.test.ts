// Components are the source of truth: adding or removing one changes an entity's behavior.
import { expect, it } from 'vitest';
import { rulesFor } from '../../src/content/modes.ts';
import { APPLE_QUERY, Edible, Solid, Target } from '../../src/sim/components.ts';
import {
  addComponent,
  removeEntity,
  queryEntities,
  entityExists,
  removeComponent,
} from '../../src/sim/ecs.ts';
import { createGame } from '../../src/sim/game.ts';
import { getCellId } from '../../src/sim/grid.ts';
import { getObstacles } from '../../src/sim/world-accessors.ts';
import { addItemComponent, spawnEntity } from '../../src/sim/entity-factories.ts';
import { Peaceful, peacefulTwist } from '../../src/sim/twists/peaceful.ts';
import { TWIST_NAMES, TWISTS } from '../../src/sim/twists/index.ts';
import { bindSystem } from '../../src/sim/schedule.ts';
import { stepGame, expectBoard, createGameFromText } from '../support/text-board.ts';

function createGameWithEntityAhead() {
  const game = createGameFromText('> @ . . . *');
  return { game, world: game.world, entity: spawnEntity(game.world, getCellId(game.rules, 2, 0)) };
}

it('an entity with Edible is eaten and removed', () => {
  const { game, world, entity } = createGameWithEntityAhead();
  addComponent(world, entity, Edible, { points: 7, causesGrowth: true, grantsBoost: false });
  expect(game.step()).toEqual(['ate']);
  expectBoard(game, '> > @ . . *');
  expect([game.snapshot().score, entityExists(world, entity)]).toEqual([7, false]);
});

it('an entity with Solid causes a crash', () => {
  const { game, world, entity } = createGameWithEntityAhead();
  addComponent(world, entity, Solid);
  expect(game.step()).toEqual(['crashed']);
  expect(game.snapshot().cause).toBe('obstacle');
});

it('an entity with neither Edible nor Solid has no effect', () => {
  const { game, world, entity } = createGameWithEntityAhead();
  expect([game.step(), game.step(), game.step()]).toEqual([[], [], []]);
  expectBoard(game, '. . . > @ *');
  expect(entityExists(world, entity)).toBe(true);
});

it('an item without Edible does not prevent a full-board win', () => {
  const game = createGameFromText('> > @ *');
  addItemComponent(game.world, spawnEntity(game.world, getCellId(game.rules, 3, 0)), 'puddle');
  expect(game.step()).toEqual(['ate', 'won']);
});

it.each([
  ['has Solid removed', (world, rock) => removeComponent(world, rock, Solid)],
  ['is removed from the world', removeEntity],
])('a rock that %s does not block the snake', (_, modifyRock) => {
  const game = createGameFromText('> @ # . *');
  modifyRock(game.world, getObstacles(game.world)[0]);
  stepGame(game, 2);
  expect(game.snapshot()).toMatchObject({ status: 'playing', snake: [{ x: 3 }, { x: 2 }] });
});

it('an apple without Edible is not eaten', () => {
  const game = createGameFromText('> @ * . .');
  removeComponent(game.world, queryEntities(game.world, APPLE_QUERY)[0], Edible);
  stepGame(game, 2);
  expect(game.snapshot()).toMatchObject({ score: 0, snake: [{ x: 3 }, { x: 2 }] });
});

it('a snake without Target does not move', () => {
  const game = createGameFromText('> @ . . *');
  removeComponent(game.world, game.snakes[0], Target);
  stepGame(game, 2);
  expectBoard(game, '> @ . . *');
});

it('a scheduled twist system is driven by its component, not by rules.twists', () => {
  const game = createGameFromText('. . .\n> > @\n* . .');
  game.schedule = game.schedule.flatMap((coreSystem) => [
    coreSystem,
    ...peacefulTwist.systems
      .filter(({ after }) => after.name === coreSystem.name)
      .map((system) => bindSystem(game.world, system)),
  ]);
  addComponent(game.world, game.snakes[0], Peaceful);
  expect(game.step()).toEqual(['waited']);
  removeComponent(game.world, game.snakes[0], Peaceful);
  expect(game.step()).toEqual(['crashed']);
});

it.each([
  [['peaceful'], 'waited'],
  [[], 'crashed'],
  [['swap'], 'crashed'],
])('with twists %j, a Peaceful snake that targets a wall emits %s', (twists, expectedEvent) => {
  const game = createGameFromText('. . .\n> > @\n* . .', { twists });
  addComponent(game.world, game.snakes[0], Peaceful);
  expect(game.step()).toEqual([expectedEvent]);
});

it.each(TWIST_NAMES)('enabling twist %s schedules its systems and no others', (twistName) => {
  const getSystemNames = (twists) =>
    createGame(rulesFor('garden', { twists })).schedule.map(({ name }) => name);
  const coreNames = getSystemNames([]);
  const addedNames = getSystemNames([twistName]).filter((name) => !coreNames.includes(name));
  expect(addedNames).not.toEqual([]);
  expect(addedNames.toSorted()).toEqual(
    TWISTS[twistName].systems.map(({ name }) => name).toSorted(),
  );
});

it('a world event has a name, entity, cell, points and itemKind', () => {
  const game = createGameFromText('> > @ $ . .', { mode: 'nokia' });
  game.step();
  const [entity, cell] = [game.snakes[0], getCellId(game.rules, 3, 0)];
  expect(game.world.events[0]).toEqual({
    name: 'ate',
    entity,
    cell,
    points: 20,
    itemKind: 'boost',
  });
});
