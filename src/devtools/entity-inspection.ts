// Converts entities to plain data for the overlay. Components are enumerated at run time, so a new
// component needs no registration here.
import { getAllEntities } from 'bitecs';
import { Body, Position, Wall } from '../sim/components.ts';
import { DIRECTIONS, type Cell } from '../sim/directions.ts';
import {
  getEntityComponents,
  entityExists,
  getComponent,
  hasComponent,
  NULL_ENTITY,
  type Component,
  type Entity,
} from '../sim/ecs.ts';
import {
  getBorderCells,
  getCellId,
  NULL_CELL,
  getOccupant,
  getCellCoordinates,
  type CellId,
} from '../sim/grid.ts';
import { getEntityCell, getSnakeCells } from '../sim/world-accessors.ts';
import type { World } from '../sim/world.ts';

/** Maps each component in use to the entities that have it, ordered by component `id`. */
export function groupEntitiesByComponent(world: World): Map<Component, Entity[]> {
  const entitiesByComponent = new Map<Component, Entity[]>();
  for (const entity of getAllEntities(world)) {
    for (const component of getEntityComponents(world, entity)) {
      if (!entitiesByComponent.has(component)) entitiesByComponent.set(component, []);
      entitiesByComponent.get(component)!.push(entity);
    }
  }
  return new Map([...entitiesByComponent].sort(([a], [b]) => a.id - b.id));
}

/**
 * Returns the cells of `entity`: every segment's cell for a snake, one side of the border for a
 * wall, otherwise its `Position`. Returns `[]` if `entity` has none of these or was removed.
 */
export function getEntityCells(world: World, entity: Entity): CellId[] {
  if (!entityExists(world, entity)) return [];
  if (hasComponent(world, entity, Body)) return getSnakeCells(world, entity);
  if (hasComponent(world, entity, Wall))
    return getBorderCells(world.grid, getComponent(world, entity, Wall).side);
  return hasComponent(world, entity, Position) ? [getEntityCell(world, entity)] : [];
}

/** Returns the occupant of board or border cell (`x`, `y`); `NULL_ENTITY` if free or invalid. */
export function findEntityAtCell({ grid }: World, { x, y }: Cell): Entity {
  const isCoordinateInPaddedGrid = (coordinate: number, sideLength: number): boolean =>
    Number.isInteger(coordinate) && coordinate >= -1 && coordinate <= sideLength;
  return isCoordinateInPaddedGrid(x, grid.width) && isCoordinateInPaddedGrid(y, grid.height)
    ? getOccupant(grid, getCellId(grid, x, y))
    : NULL_ENTITY;
}

export interface InspectedField {
  name: string;
  text: string;
  /** The entity that the field references, or `NULL_ENTITY` if it is not an entity reference. */
  referencedEntity: Entity;
}

// Entity ids, cell ids and headings are all numbers, so a field's type is inferred from its
// qualified name, `Component.field`.
const ENTITY_FIELD_PATTERN =
  /\.(snake|head|tail|otherEnd|owner|occupant)$|^Segment\.(previous|next)$/;
const CELL_FIELD_PATTERN = /\.(cell|vacatedCell)$/;
const HEADING_FIELD_PATTERN = /\.(side|turns)$|^Heading\.|heading$/i;

function formatFieldValue(world: World, qualifiedName: string, value: unknown): string {
  if (Array.isArray(value))
    return `[${value.map((element) => formatFieldValue(world, qualifiedName, element)).join(', ')}]`;
  if (typeof value !== 'number') return JSON.stringify(value);
  if (ENTITY_FIELD_PATTERN.test(qualifiedName))
    return value === NULL_ENTITY ? 'NULL_ENTITY' : `#${value}`;
  if (HEADING_FIELD_PATTERN.test(qualifiedName)) return DIRECTIONS[value];
  if (!CELL_FIELD_PATTERN.test(qualifiedName)) return String(value);
  const { x, y } = getCellCoordinates(world.grid, value);
  return value === NULL_CELL ? 'NULL_CELL' : `(${x}, ${y})`;
}

/** Returns each component of `entity` with its formatted fields. A tag component has no fields. */
export function inspectEntity(
  world: World,
  entity: Entity,
): { name: string; fields: InspectedField[] }[] {
  return getEntityComponents(world, entity).map((component) => ({
    name: component.name,
    fields: Object.entries(getComponent(world, entity, component) ?? {}).map(([name, value]) => {
      const qualifiedName = `${component.name}.${name}`;
      return {
        name,
        text: formatFieldValue(world, qualifiedName, value),
        referencedEntity: ENTITY_FIELD_PATTERN.test(qualifiedName) ? Number(value) : NULL_ENTITY,
      };
    }),
  }));
}
