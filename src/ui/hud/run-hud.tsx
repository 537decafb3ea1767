// The single-player HUD. Each statistic is rendered only if it applies to the active game.
import type { JSX } from 'preact';
import { getStarThresholds } from '../../content/garden.ts';
import { getTrackedGame } from '../../session/selectors.ts';
import { compareToHighScore, type Run } from '../../session/model/run.ts';
import type { Game } from '../../sim/game.ts';
import { getSimulationTime, getPlayerSnake, getPlayerStats } from '../../sim/world-accessors.ts';
import { getComboRemainingUs, getComboPercent } from '../../sim/systems/combo.ts';
import { convertSecondsToUs } from '../../sim/world.ts';
import { Icon } from '../components/icon.tsx';
import type { SessionProps } from '../components/session-bindings.ts';
import { HudStat, HudRegion } from '../components/screen-layout.tsx';
import { StarRating } from '../components/star-rating.tsx';
import './run-hud.css';

/**
 * Shows `moves`, the maximum star count attainable at `par`, and the move limit for that star
 * count.
 */
function MoveCounter({ moves, par }: { moves: number; par: number }): JSX.Element {
  const { two, three } = getStarThresholds(par);
  const moveLimits = [three, two].filter((limit) => moves <= limit);
  return (
    <p class="hud-stat move-counter" title="Moves">
      <StarRating earnedCount={moveLimits.length + 1} />
      <span>
        <span class="visually-hidden">Moves </span>
        {moves}
        {moveLimits.length > 0 && <small>/{moveLimits[0]}</small>}
      </span>
    </p>
  );
}

/** Renders the first applicable target: the garden's par, the ghost's score or the high score. */
function renderTargetStat(run: Run): JSX.Element | null {
  const { world, rules } = run.game;
  const par = run.challenge?.garden?.par;
  if (par) return <MoveCounter moves={getSimulationTime(world).moves} par={par} />;
  if (run.ghost) return <HudStat name="Ghost" icon="ghost" value={run.ghost.record.end.score} />;
  if (!run.highScore || run.ranking === 'practice' || rules.goal !== null) return null;
  const highScore = Math.max(run.highScore.score, getPlayerStats(world).score);
  return (
    <HudStat
      name="Best"
      icon={compareToHighScore(run) === 'exceeded' ? 'crown' : 'scores'}
      value={highScore}
    />
  );
}

/**
 * Renders the combo multiplier with its remaining time, and the boost icon; null if neither
 * applies.
 */
function renderBonusStats({ world, rules }: Game): JSX.Element | null {
  const { combo, isBoosted } = getPlayerStats(world);
  const comboMultiplier = getComboPercent(rules, combo) / 100;
  const boostIcon = isBoosted && (
    <span role="img" aria-label="Boost">
      <Icon name="bolt" />
    </span>
  );
  if (comboMultiplier === 1) return boostIcon ? <p class="hud-stat">{boostIcon}</p> : null;
  const remainingFraction =
    getComboRemainingUs(world, getPlayerSnake(world)) /
    convertSecondsToUs(rules['combo.window_seconds']);
  return (
    <HudStat name="Combo" value={`×${comboMultiplier.toFixed(1)}`}>
      {boostIcon}
      <span class="combo-timer" style={{ scale: `${remainingFraction} 1` }} />
    </HudStat>
  );
}

export function RunHud({ session }: SessionProps): JSX.Element {
  const state = session.state.value;
  const game = getTrackedGame(session);
  const { score, apples } = getPlayerStats(game.world);
  const { goal } = game.rules;
  // With a `goal`, the apple count is shown; the score is added only if 'apple.points' is not 1.
  const shouldShowScore = goal === null || game.rules['apple.points'] !== 1;
  return (
    <HudRegion>
      {shouldShowScore && <HudStat name="Score" icon="apple" value={score} />}
      {goal !== null && (
        <HudStat name="Apples" icon={shouldShowScore ? 'flag' : 'apple'} value={apples}>
          <small>/{goal}</small>
        </HudStat>
      )}
      {'run' in state && renderTargetStat(state.run)}
      {(state.screen === 'playing' || state.screen === 'replay') && renderBonusStats(game)}
    </HudRegion>
  );
}
