// Layout components for screens: the regions around and over the board, `HudStat` and `ResultCard`.
// styles/page-grid.css assigns their grid areas.
import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';
import './screen-layout.css';
import './result-card.css';

interface ContainerProps {
  children?: ComponentChildren;
}

/** Region for run statistics: the top bar in portrait, left of the board in landscape. */
export const HudRegion = ({ children }: ContainerProps): JSX.Element => (
  <div class="hud">{children}</div>
);

/**
 * One HUD statistic. `icon` and `value` are visible; `name` is the tooltip and screen reader label.
 */
export function HudStat(
  props: ContainerProps & { name: string; icon?: IconName; value: string | number },
): JSX.Element {
  const { name, icon, value, children } = props;
  return (
    <p class="hud-stat" data-stat={name} title={name}>
      {icon && <Icon name={icon} />}
      <span class="visually-hidden">{name} </span>
      {/* A changed `key` remounts the element, which restarts its CSS animation. */}
      <span class="value" key={value}>
        {value}
      </span>
      {children}
    </p>
  );
}

/**
 * Region that overlays the board. Only its controls receive pointer events, so swipes reach the
 * board.
 */
export function BoardOverlay(
  props: ContainerProps & { position: 'top' | 'middle' | 'bottom' },
): JSX.Element {
  return (
    <div class="board-overlay" data-position={props.position}>
      {props.children}
    </div>
  );
}

/** Secondary region: a row below the board in portrait, the lower left in landscape. */
export const AsideRegion = ({ children }: ContainerProps): JSX.Element => (
  <div class="aside-region">{children}</div>
);

/** Region for the primary buttons: below the board in portrait, right of it in landscape. */
export const ActionRegion = ({ children }: ContainerProps): JSX.Element => (
  <div class="action-region">{children}</div>
);

/**
 * Returns the half of a board of `rowCount` rows that does not contain row `y`; 'bottom' for the
 * center row.
 */
export const getOppositeBoardHalf = ({ y }: { y: number }, rowCount: number): 'top' | 'bottom' =>
  y + 0.5 > rowCount / 2 ? 'top' : 'bottom';

interface ResultCardProps {
  /** The card's `aria-label`. Defaults to 'Result'. */
  accessibleName?: string;
  /** Cell that the card must not cover, on a board of `rowCount` rows. Null centers the card. */
  visibleCell: { y: number } | null;
  rowCount: number;
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** A star rating or an icon, rendered before `title`. */
  graphic?: ComponentChildren;
  /** The primary button first, followed by any `SecondaryActionButton`s. */
  actions: ComponentChildren;
}

/**
 * Card over the board for a paused, finished or shared run, or an error. Unless the page is
 * landscape and at least 34rem high, `actions` are laid out in the grid area of `ActionRegion`
 * instead of inside the card.
 */
export function ResultCard(props: ResultCardProps): JSX.Element {
  const {
    accessibleName = 'Result',
    visibleCell,
    rowCount,
    title,
    detail,
    graphic,
    actions,
  } = props;
  const position = visibleCell ? getOppositeBoardHalf(visibleCell, rowCount) : 'middle';
  return (
    <section class="result-card" aria-label={accessibleName} data-position={position}>
      <div class="result-summary">
        {graphic && <div class="result-graphic">{graphic}</div>}
        <h2>{title}</h2>
        {detail}
      </div>
      <div class="result-actions">{actions}</div>
    </section>
  );
}
