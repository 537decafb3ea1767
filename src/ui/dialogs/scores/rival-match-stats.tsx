import type { JSX } from 'preact';
import { STRENGTHS } from '../../../bots/strengths.ts';
import { getMatchTotals } from '../../../profile/scores/match-counts.ts';
import type { SessionProps } from '../../components/session-bindings.ts';
import { capitalizeText } from '../../formatting/common-formatters.ts';

export function RivalMatchStats({ session: { profile } }: SessionProps): JSX.Element {
  return (
    <section class="stack" aria-label="Against the computer">
      <h3>Against the computer</h3>
      <dl class="stat-list">
        {STRENGTHS.map((strength) => {
          const { wins, losses } = getMatchTotals(profile, strength);
          return (
            <div key={strength}>
              <dt class="hint">{capitalizeText(strength)}</dt>
              <dd>
                {wins} won <span class="hint">{losses} lost</span>
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}
