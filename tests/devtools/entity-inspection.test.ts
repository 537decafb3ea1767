import { expect, it } from 'vitest';
import {
  getEntityCells,
  groupEntitiesByComponent,
  inspectEntity,
  findEntityAtCell,
} from '../../src/devtools/entity-inspection.ts';
import { Position } from '../../src/sim/components.ts';
import {
  addComponent,
  defineComponent,
  removeEntity,
  queryEntitiesOrEmpty,
  NULL_ENTITY,
} from '../../src/sim/ecs.ts';
import { getCellCoordinates } from '../../src/sim/grid.ts';
import { createGameFromText } from '../support/text-board.ts';

const createThreeByTwoGame = () => createGameFromText('> @ .\n. * #', { seed: 'log' });
const getEntityCoordinatePairs = (world, entity) =>
  getEntityCells(world, entity).map((cell) => Object.values(getCellCoordinates(world.grid, cell)));
const formatComponents = (world, entity) =>
  inspectEntity(world, entity).map(({ name, fields }) =>
    [name, ...fields.map((field) => `${field.name}=${field.text}`)].join(' '),
  );

it('groups entities by component, and matches no entity to an empty query', () => {
  const { world } = createThreeByTwoGame();
  const counts = Object.fromEntries(
    [...groupEntitiesByComponent(world)].map(([{ name }, { length }]) => [name, length]),
  );
  expect(counts).toMatchObject({ Segment: 2, Apple: 1, Wall: 4, Obstacle: 1, Body: 1 });
  expect(queryEntitiesOrEmpty(world, [Position])).toHaveLength(counts.Position);
  expect(queryEntitiesOrEmpty(world, [])).toEqual([]);
});

it('finds the occupant of a cell, and NULL_ENTITY for a free or invalid cell', () => {
  const { world } = createThreeByTwoGame();
  expect(formatComponents(world, findEntityAtCell(world, { x: 1, y: 1 }))).toEqual(
    expect.arrayContaining(['Position cell=(1, 1)', 'Apple needsRespawn=false']),
  );
  expect(getEntityCoordinatePairs(world, findEntityAtCell(world, { x: 3, y: 0 }))).toEqual([
    [3, 0],
    [3, 1],
  ]);
  for (const x of [2, 6, -2, 0.5, NaN])
    expect(findEntityAtCell(world, { x, y: 0 })).toBe(NULL_ENTITY);
});

it('reports the cells, headings and head reference of a snake after a move', () => {
  const game = createThreeByTwoGame();
  const {
    world,
    snakes: [snake],
  } = game;
  game.turn('down');
  game.step();
  expect(getEntityCoordinatePairs(world, snake)).toEqual([
    [1, 1],
    [1, 0],
    [0, 0],
  ]);
  expect(formatComponents(world, snake)).toContain('Heading current=down previous=right');
  const [head] = inspectEntity(world, snake).find(({ name }) => name === 'Body')!.fields;
  expect(head.referencedEntity).toBe(findEntityAtCell(world, { x: 1, y: 1 }));
});

it('formats Segment.previous and Segment.next as entity references', () => {
  const { world, snakes } = createGameFromText('> > @ . *');
  const [tail, middle, head] = [0, 1, 2].map((x) => findEntityAtCell(world, { x, y: 0 }));
  expect(inspectEntity(world, middle).find(({ name }) => name === 'Segment')!.fields).toEqual([
    { name: 'snake', text: `#${snakes[0]}`, referencedEntity: snakes[0] },
    { name: 'previous', text: `#${head}`, referencedEntity: head },
    { name: 'next', text: `#${tail}`, referencedEntity: tail },
    { name: 'heading', text: 'right', referencedEntity: NULL_ENTITY },
  ]);
});

it('formats the cell, entity and heading fields of the snake entity', () => {
  const game = createGameFromText('> @ . *');
  game.step();
  expect(formatComponents(game.world, game.snakes[0])).toEqual(
    expect.arrayContaining([
      'Target cell=(2, 0) occupant=NULL_ENTITY hazard=null crashCause=null',
      'LastMove hasMoved=true hasGrown=false vacatedCell=(0, 0) vacatedHeading=right',
    ]),
  );
});

it('inspects a component defined at run time, and returns no cells for a removed entity', () => {
  const { world } = createThreeByTwoGame();
  const rock = findEntityAtCell(world, { x: 2, y: 1 });
  addComponent(world, rock, defineComponent<object>('Mossy'), { depth: 2, shade: 'dark' });
  expect(formatComponents(world, rock)).toContain('Mossy depth=2 shade="dark"');
  removeEntity(world, rock);
  expect(getEntityCells(world, rock)).toEqual([]);
});
