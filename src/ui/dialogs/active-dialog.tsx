import type { JSX } from 'preact';
import { createLazyComponent } from '../components/lazy-component.tsx';
import type { SessionProps } from '../components/session-bindings.ts';

const DIALOG_COMPONENTS = {
  customise: createLazyComponent(() => import('./customise/customise-dialog.tsx')),
  share: createLazyComponent(() => import('./share/share-dialog.tsx')),
  scores: createLazyComponent(() => import('./scores/scores-dialog.tsx')),
  settings: createLazyComponent(() => import('./settings/settings-dialog.tsx')),
  daily: createLazyComponent(() => import('./daily/daily-dialog.tsx')),
  trail: createLazyComponent(() => import('./trail/trail-dialog.tsx')),
  versus: createLazyComponent(() => import('./versus/lobby-dialog.tsx')),
  editor: createLazyComponent(() => import('../editor/editor-dialog.tsx')),
};

export function ActiveDialog({ session }: SessionProps): JSX.Element | null {
  const { dialog } = session.state.value;
  if (!dialog) return null;
  const DialogComponent = DIALOG_COMPONENTS[dialog];
  return <DialogComponent session={session} />;
}
