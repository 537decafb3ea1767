// The overlay's selection state: the highlighted query and the inspected entity.
import { signal, type Signal } from '@preact/signals';
import { NULL_ENTITY, type Entity, type Query } from '../../sim/ecs.ts';
import type { World } from '../../sim/world.ts';
import { findEntityAtCell } from '../entity-inspection.ts';

/** Raw text of the two coordinate inputs; either may be empty or incomplete. */
export type CellInputValues = Record<'x' | 'y', string>;

export interface InspectorSelection {
  readonly highlightedQuery: Signal<Query>;
  /** `NULL_ENTITY` while no entity is selected. */
  readonly inspectedEntity: Signal<Entity>;
  /** Coordinates last clicked or typed. `isFree` is true if no entity was found at them. */
  readonly cellInput: Signal<CellInputValues & { isFree?: boolean }>;
  /** Sets `cellInput` to `cell`, and `inspectedEntity` to the occupant of `cell`, if any. */
  readonly selectCell: (world: World, cell: CellInputValues) => void;
  /** Advances `inspectedEntity` to the next of `entities` in id order, wrapping at the end. */
  readonly selectNextEntity: (entities: readonly Entity[]) => void;
}

export function createInspectorSelection(): InspectorSelection {
  const inspectedEntity = signal(NULL_ENTITY);
  const cellInput: InspectorSelection['cellInput'] = signal({ x: '', y: '' });
  return {
    highlightedQuery: signal([]),
    inspectedEntity,
    cellInput,
    selectCell(world, { x, y }) {
      const entity = x && y ? findEntityAtCell(world, { x: Number(x), y: Number(y) }) : null;
      cellInput.value = { x, y, isFree: entity === NULL_ENTITY };
      if (entity) inspectedEntity.value = entity;
    },
    selectNextEntity(entities) {
      const sortedEntities = entities.toSorted((a, b) => a - b);
      inspectedEntity.value =
        sortedEntities[
          (sortedEntities.indexOf(inspectedEntity.value) + 1) % sortedEntities.length
        ] ?? NULL_ENTITY;
    },
  };
}

type HighlightHandlers = Record<
  'onPointerEnter' | 'onPointerLeave' | 'onFocusIn' | 'onFocusOut',
  () => void
>;

/** Returns event handlers that highlight the matches of `query` on hover or focus. */
export function createHighlightHandlers(
  { highlightedQuery }: InspectorSelection,
  query: Query,
): HighlightHandlers {
  const setHighlight = (): void => void (highlightedQuery.value = query);
  const clearHighlight = (): void => void (highlightedQuery.value = []);
  return {
    onPointerEnter: setHighlight,
    onPointerLeave: clearHighlight,
    onFocusIn: setHighlight,
    onFocusOut: clearHighlight,
  };
}
