// A table with a bar chart of the mean duration of each simulation or render system.
import type { ComponentChildren, JSX } from 'preact';
import { queryEntitiesOrEmpty, type Query } from '../../sim/ecs.ts';
import type { World } from '../../sim/world.ts';
import { isEstimateSignificant, computeSum, type TimingEstimate } from '../timing-statistics.ts';
import './system-timing-table.css';
import { formatEstimate, formatTiming, formatPercentage } from './timing-format.ts';
import { createHighlightHandlers, type InspectorSelection } from './inspector-selection.ts';

export interface CostRow {
  name: string;
  query: Query;
  /** Null until there are enough samples for an estimate. */
  cost: TimingEstimate | null;
  isDisabled?: boolean;
}

interface SystemTimingTableProps {
  title: string;
  /** Unit label that follows the total, such as "a move". */
  unit: string;
  note: ComponentChildren;
  rows: CostRow[];
  world: World;
  selection: InspectorSelection;
  /** If set, each row has a checkbox that enables or disables its system. */
  onToggleSystem?: (name: string, isEnabled: boolean) => void;
}

const getMeanCost = ({ cost }: CostRow): number => cost?.mean ?? 0;

export function SystemTimingTable(props: SystemTimingTableProps): JSX.Element {
  const { title, unit, note, rows, world, selection, onToggleSystem } = props;
  const totalMs = computeSum(rows.map(getMeanCost));
  const margin = Math.hypot(...rows.map(({ cost }) => cost?.margin ?? 0));
  const maxMeanMs = Math.max(...rows.map(getMeanCost));
  const slowestRow = maxMeanMs > 0 ? rows.find((row) => getMeanCost(row) === maxMeanMs) : undefined;

  function renderCostRow(row: CostRow): JSX.Element {
    const { name, query, cost, isDisabled } = row;
    const matches = queryEntitiesOrEmpty(world, query);
    return (
      <tr
        key={name}
        data-slowest={row === slowestRow}
        data-disabled={isDisabled}
        {...createHighlightHandlers(selection, query)}
      >
        <th scope="row">
          <label>
            {onToggleSystem && (
              <input
                type="checkbox"
                role="switch"
                checked={!isDisabled}
                onChange={() => onToggleSystem(name, Boolean(isDisabled))}
              />
            )}
            {name}
          </label>
        </th>
        <td
          class="bar"
          style={{ '--cost-fraction': slowestRow ? getMeanCost(row) / maxMeanMs : 0 }}
        >
          {query.length > 0 && (
            <button
              class="query"
              data-matches={matches.length}
              title="Inspect the next match"
              onClick={() => selection.selectNextEntity(matches)}
            >
              <span class="match-count">{matches.length}</span>{' '}
              {query.map((component) => component.name).join(' ')}
            </button>
          )}
        </td>
        <td class="cost">{cost ? formatEstimate(cost) : '…'}</td>
        <td class="error-margin hint">
          {cost && isEstimateSignificant(cost) && `± ${formatTiming(cost.margin, 1)}`}
        </td>
      </tr>
    );
  }

  return (
    <section class="system-timing-table">
      <header>
        <h3>{title}</h3>
        <p>
          {slowestRow ? (
            <>
              {formatEstimate({ mean: totalMs, margin })} {unit} ·{' '}
              <mark>
                {slowestRow.name}{' '}
                {isEstimateSignificant(slowestRow.cost) && formatPercentage(maxMeanMs / totalMs)}
              </mark>
            </>
          ) : (
            'Measuring…'
          )}
        </p>
      </header>
      <table aria-label={title}>
        <thead class="visually-hidden">
          <tr>
            <th>Name</th>
            <th>Matches and query</th>
            <th>Cost</th>
            <th>Margin</th>
          </tr>
        </thead>
        <tbody>{rows.map(renderCostRow)}</tbody>
      </table>
      <p class="hint">{note}</p>
    </section>
  );
}
