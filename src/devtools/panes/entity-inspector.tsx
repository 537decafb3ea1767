// Shows the entity count of each component, and the components of the inspected entity.
import type { JSX } from 'preact';
import { getTrackedGame } from '../../session/selectors.ts';
import type { Cell } from '../../sim/directions.ts';
import { entityExists, NULL_ENTITY, type Entity } from '../../sim/ecs.ts';
import { getPlayerSnake } from '../../sim/world-accessors.ts';
import type { World } from '../../sim/world.ts';
import type { SessionProps } from '../../ui/components/session-bindings.ts';
import {
  groupEntitiesByComponent,
  inspectEntity,
  type InspectedField,
} from '../entity-inspection.ts';
import './entity-inspector.css';
import { createHighlightHandlers, type InspectorSelection } from './inspector-selection.ts';

interface ComponentCountsProps {
  world: World;
  selection: InspectorSelection;
}

export function ComponentCounts({ world, selection }: ComponentCountsProps): JSX.Element {
  return (
    <div class="component-counts">
      {[...groupEntitiesByComponent(world)].map(([component, entities]) => (
        <button
          key={component.id}
          class="query"
          onClick={() => selection.selectNextEntity(entities)}
          {...createHighlightHandlers(selection, [component])}
        >
          <span class="match-count">{entities.length}</span> {component.name}
        </button>
      ))}
    </div>
  );
}

function renderComponentList(
  world: World,
  entity: Entity,
  selection: InspectorSelection,
): JSX.Element {
  const renderField = ({ name, text, referencedEntity }: InspectedField): JSX.Element => (
    <span key={name}>
      <span class="hint">{name} </span>
      {referencedEntity === NULL_ENTITY ? (
        text
      ) : (
        <button onClick={() => (selection.inspectedEntity.value = referencedEntity)}>{text}</button>
      )}{' '}
    </span>
  );
  return (
    <dl class="components">
      {inspectEntity(world, entity).map(({ name, fields }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{fields.map(renderField)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function EntityInspector({
  session,
  selection,
}: SessionProps & { selection: InspectorSelection }): JSX.Element {
  const { world } = getTrackedGame(session);
  const { inspectedEntity, cellInput } = selection;
  const entity = inspectedEntity.value || getPlayerSnake(world);
  const renderCoordinateInput = (axis: keyof Cell): JSX.Element => (
    <input
      type="number"
      aria-label={`Cell ${axis}`}
      placeholder={axis}
      value={cellInput.value[axis]}
      onInput={({ currentTarget }) =>
        selection.selectCell(world, { ...cellInput.value, [axis]: currentTarget.value })
      }
    />
  );
  return (
    <>
      <div class="row">
        <span class="hint">Click a cell, or type one:</span>
        {renderCoordinateInput('x')}
        {renderCoordinateInput('y')}
        <span class="hint">{cellInput.value.isFree && 'is free'}</span>
      </div>
      <h4>Entity #{entity}</h4>
      {entityExists(world, entity) ? (
        renderComponentList(world, entity, selection)
      ) : (
        <p class="hint">The entity was removed.</p>
      )}
    </>
  );
}
