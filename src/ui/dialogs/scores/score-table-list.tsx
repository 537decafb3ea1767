// Searchable list of all score tables, most recently played first. Unless a search is active, rules
// are validated and names formatted only for the first `visibleCount` tables.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useComputed } from '@preact/signals';
import { parseDailySeed } from '../../../content/daily-dates.ts';
import type { Profile } from '../../../profile/profile.ts';
import {
  listScoreTables,
  readTableRules,
  type ScoreEntry,
  type ScoreTable,
} from '../../../profile/scores/score-tables.ts';
import type { Rules } from '../../../sim/rules.ts';
import { Button } from '../../components/button.tsx';
import { SegmentedControl } from '../../components/form-controls.tsx';
import { Icon } from '../../components/icon.tsx';
import { formatCount } from '../../formatting/common-formatters.ts';
import { formatDateWithYear, formatTableName } from '../../formatting/score-labels.ts';
import type { ScoresPageProps } from './scores-page-types.ts';

const PAGE_SIZE = 30;
const TABLE_CATEGORIES = ['All', 'Play', 'Daily', 'Gardens'] as const;
type TableCategory = (typeof TABLE_CATEGORIES)[number];

interface TableQuery {
  category: TableCategory;
  searchText: string;
  visibleCount: number;
}

type TableSearchState = [TableQuery, (query: TableQuery) => void];

/**
 * Holds the `TableQuery`. `ScoresDialog` calls this hook, so that the query persists while
 * `ScoreTableList` is unmounted.
 */
export const useTableSearch = (): TableSearchState =>
  useState<TableQuery>({ category: 'All', searchText: '', visibleCount: PAGE_SIZE });

function getTableCategory({ seed, options }: ScoreTable): TableCategory {
  if (parseDailySeed(seed)) return 'Daily';
  return options.level ? 'Gardens' : 'Play';
}

const getLastPlayedMs = ({ scores }: ScoreTable): number =>
  Math.max(...scores.map(({ date }) => date));

/**
 * Returns the text of `table` that search terms are matched against; '' if its rules are
 * unreadable. Skips `readTableRules` for daily tables, of which `profile` can hold thousands.
 */
function buildSearchText(profile: Profile, table: ScoreTable): string {
  const date = parseDailySeed(table.seed);
  const level = table.options.level as { name?: string } | undefined;
  if (date) return `daily ${date} ${formatDateWithYear(date)} ${level?.name ?? 'classic'}`;
  const rules = readTableRules(profile, table);
  return rules ? Object.values(formatTableName({ rules, seed: table.seed })).join(' ') : '';
}

const normalizeSearchText = (text: string): string => text.toLowerCase().replaceAll('×', 'x');

/**
 * Shows the value that the entry is ranked by: `score.moves` if it reached `rules.goal`, otherwise
 * `score.score`.
 */
export function ScoreValue({ score, rules }: { score: ScoreEntry; rules: Rules }): JSX.Element {
  const hasReachedGoal = score.won && rules.goal !== null;
  return (
    <span class="score-value">
      {hasReachedGoal ? score.moves : score.score}
      {hasReachedGoal && <span class="hint"> moves</span>}
    </span>
  );
}

export function ScoreTableLink(
  props: Pick<ScoresPageProps, 'pushPage'> & { table: ScoreTable; rules: Rules | null },
): JSX.Element | null {
  const { table, rules, pushPage } = props;
  const highScore = table.scores.at(0);
  if (!rules || !highScore) return null;
  const tableKey = { rules, seed: table.seed };
  const { title, detail } = formatTableName(tableKey);
  return (
    <button class="table-link" onClick={() => pushPage({ name: 'table', tableKey })}>
      <span class="entry-label">
        {title} <span class="hint">{detail}</span>
      </span>{' '}
      <span class="visually-hidden">best </span>
      <ScoreValue score={highScore} rules={rules} />
      <Icon name="right" />
    </button>
  );
}

export function ScoreTableList({
  session,
  pushPage,
  searchState,
}: ScoresPageProps & { searchState: TableSearchState }): JSX.Element {
  const { profile } = session;
  const [query, setQuery] = searchState;
  const entries = useComputed(() =>
    listScoreTables(profile)
      .map((table) => ({ table, category: getTableCategory(table), date: getLastPlayedMs(table) }))
      .sort((a, b) => b.date - a.date),
  ).value;
  const searchTerms = normalizeSearchText(query.searchText).split(/\s+/).filter(Boolean);
  const isSearching = searchTerms.length > 0;
  const searchTexts = useMemo(
    () =>
      isSearching
        ? entries.map(({ table }) => normalizeSearchText(buildSearchText(profile, table)))
        : [],
    [profile, entries, isSearching],
  );
  const matchingEntries = entries.filter(
    ({ category }, i) =>
      [category, 'All'].includes(query.category) &&
      searchTerms.every((term) => searchTexts[i].includes(term)),
  );
  const updateQuery = (change: Partial<TableQuery>): void =>
    setQuery({ ...query, visibleCount: PAGE_SIZE, ...change });

  return (
    <>
      <SegmentedControl
        label="All games"
        hint={formatCount(matchingEntries.length, 'table')}
        options={TABLE_CATEGORIES}
        value={query.category}
        formatOption={(category) => category}
        onSelect={(category) => updateQuery({ category })}
      />
      <input
        type="search"
        aria-label="Find a game"
        placeholder="Find a game, size or date"
        value={query.searchText}
        onInput={({ currentTarget }) => updateQuery({ searchText: currentTarget.value })}
      />
      <div class="table-links">
        {matchingEntries.slice(0, query.visibleCount).map(({ table }) => (
          <ScoreTableLink
            key={table.id}
            table={table}
            rules={readTableRules(profile, table)}
            pushPage={pushPage}
          />
        ))}
      </div>
      {matchingEntries.length === 0 && <p class="empty-state panel">No scores to show.</p>}
      {matchingEntries.length > query.visibleCount && (
        <Button onClick={() => updateQuery({ visibleCount: query.visibleCount + 2 * PAGE_SIZE })}>
          Show more
        </Button>
      )}
    </>
  );
}
