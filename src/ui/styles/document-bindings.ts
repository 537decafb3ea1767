// Mirrors session state to the `data-` attributes, CSS properties and ARIA labels of index.html.
import { computed, effect } from '@preact/signals';
import { getSettings } from '../../profile/settings/settings.ts';
import { getBoardAspectRatio } from '../../render/layout.ts';
import { shouldReduceMotion, getThemeName } from '../../session/selectors.ts';
import type { Session } from '../../session/session.ts';
import { getActiveGame, isSpectatingState } from '../../session/state.ts';

/**
 * Resets pinch zoom by setting `maximum-scale=1` until the next viewport resize. Pinching is
 * enabled only while a dialog is open, so the player cannot zoom out after the dialog closes.
 */
function resetZoom(): void {
  if (visualViewport!.scale <= 1) return;
  const viewportMeta = document.querySelector<HTMLMetaElement>('meta[name=viewport]')!;
  const scaleLimit = ', maximum-scale=1';
  viewportMeta.content += scaleLimit;
  const removeScaleLimit = (): void =>
    void (viewportMeta.content = viewportMeta.content.replace(scaleLimit, ''));
  visualViewport!.addEventListener('resize', removeScaleLimit, { once: true });
}

export function bindSessionToDocument(session: Session, board: HTMLElement): void {
  const html = document.documentElement;
  const bindDataAttribute = (name: string, getValue: () => string | boolean): void => {
    computed(getValue).subscribe((value) => (html.dataset[name] = String(value)));
  };
  bindDataAttribute('screen', () => session.state.value.screen);
  bindDataAttribute('motion', () => (shouldReduceMotion(session) ? 'reduced' : 'full'));
  bindDataAttribute('input', () => session.lastInputDevice.value);
  bindDataAttribute(
    'directionPad',
    () => getSettings(session.profile).showDirectionPad && !isSpectatingState(session.state.value),
  );
  bindDataAttribute('wrap', () => getActiveGame(session.state.value).rules.wrap);
  bindDataAttribute('loading', () => Boolean(session.isLoading.value));

  computed(() => getThemeName(session)).subscribe((theme) => {
    html.dataset.theme = theme;
    const { backgroundColor } = getComputedStyle(html);
    document.querySelector('meta[name=theme-color]')!.setAttribute('content', backgroundColor);
  });
  computed(() => session.state.value.dialog).subscribe((dialog) => dialog ?? resetZoom());

  const rules = computed(() => getActiveGame(session.state.value).rules);
  board.tabIndex = 0;
  board.setAttribute('role', 'application');
  effect(() => {
    const { width, height } = rules.value;
    html.style.setProperty('--aspect', String(getBoardAspectRatio(rules.value)));
    board.setAttribute('aria-label', `Garden, ${width} by ${height}. Direction keys steer.`);
  });
}
