// Highlights entities in an SVG layer above the board, so render system timings are unaffected.
import type { JSX } from 'preact';
import { getTrackedGame } from '../../session/selectors.ts';
import { queryEntitiesOrEmpty, type Entity } from '../../sim/ecs.ts';
import { getCellCoordinates } from '../../sim/grid.ts';
import type { SessionProps } from '../../ui/components/session-bindings.ts';
import { getEntityCells } from '../entity-inspection.ts';
import type { InspectorSelection } from './inspector-selection.ts';

export function EntityHighlights(
  props: SessionProps & { boardRect: DOMRect; selection: InspectorSelection },
): JSX.Element | null {
  const { session, boardRect, selection } = props;
  const { world } = getTrackedGame(session);
  const buildHighlightPath = (entities: readonly Entity[]): string =>
    entities
      .flatMap((entity) => getEntityCells(world, entity))
      .map((cell) => getCellCoordinates(world.grid, cell))
      .map(({ x, y }) => `M${x} ${y}h1v1h-1z`)
      .join('');
  const matchesPath = buildHighlightPath(
    queryEntitiesOrEmpty(world, selection.highlightedQuery.value),
  );
  const inspectedPath = buildHighlightPath([selection.inspectedEntity.value]);
  if (!matchesPath && !inspectedPath) return null;
  const { left, top, width, height } = boardRect;
  const viewBox = `0 0 ${world.grid.width} ${world.grid.height}`;
  return (
    <svg
      class="entity-highlights"
      aria-hidden="true"
      viewBox={viewBox}
      style={`left:${left}px;top:${top}px;width:${width}px;height:${height}px`}
    >
      <path class="matches" d={matchesPath} />
      <path class="inspected" d={inspectedPath} />
    </svg>
  );
}
