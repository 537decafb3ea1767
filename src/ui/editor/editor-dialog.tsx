// The level editor dialog. On small viewports `GardenProperties` replaces the tool palette and
// command buttons while `isDetailsVisible` is true.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { createCustomGarden } from '../../records/custom-garden.ts';
import { dispatchAction } from '../../session/dispatch.ts';
import { getTheme } from '../../session/selectors.ts';
import { createActionHandler, type SessionProps } from '../components/session-bindings.ts';
import { Button, IconButton } from '../components/button.tsx';
import { Icon } from '../components/icon.tsx';
import { ModalSheet } from '../components/modal-sheet.tsx';
import { GardenProperties } from './components/garden-properties.tsx';
import './editor-dialog.css';
import { redoChange, undoChange } from './model/undo-history.ts';
import { LevelBrowser } from './components/level-browser.tsx';
import { ToolPalette } from './components/tool-palette.tsx';
import { createDrawingCursor } from './model/drawing-cursor.ts';
import { MapCanvas } from './components/map-canvas.tsx';
import { EditorStatusBar } from './components/editor-status-bar.tsx';
import { GardenSharePanel } from './components/garden-share-panel.tsx';
import { cycleSymmetry, handleEditorShortcut } from './keyboard-shortcuts.ts';
import {
  findSpawnBlockedCells,
  isLevelArenaOnly,
  findDocumentError,
} from './model/editor-document.ts';
import { usePar } from './use-par.ts';
import { SYMMETRY_LABELS } from '../formatting/editor-labels.ts';
import {
  markDraftAsLatest,
  updateUndoHistory,
  getEditorState,
  getCurrentDraftData,
} from './model/editor-state.ts';

export default function EditorDialog({ session }: SessionProps): JSX.Element {
  const editorState = getEditorState(session);
  const [cursor] = useState(() => createDrawingCursor(editorState));
  const [isDetailsVisible, setDetailsVisible] = useState(false);
  const [nestedSheet, setNestedSheet] = useState<'levelBrowser' | 'share' | null>(null);
  const previewDocument = cursor.previewDocument.value;
  const draftData = getCurrentDraftData(editorState);
  const guideProps = useMemo(
    () => ({
      cursor,
      documentError: findDocumentError(previewDocument),
      spawnBlockedCells: findSpawnBlockedCells(previewDocument),
    }),
    [JSON.stringify(previewDocument)],
  );
  const isPlayable = !guideProps.documentError;
  const par = usePar(
    session,
    isPlayable && !isLevelArenaOnly(previewDocument)
      ? { ...draftData, level: previewDocument }
      : null,
  );
  const theme = getTheme(session);
  const { past, future } = editorState.draft.value.history;
  const symmetryLabel = SYMMETRY_LABELS[editorState.symmetry.value];
  const closeNestedSheet = (): void => setNestedSheet(null);

  function startPlaytest(): void {
    if (!isPlayable) return;
    markDraftAsLatest(editorState);
    const garden = {
      ...createCustomGarden(getCurrentDraftData(editorState)),
      par: par?.moveCount ?? null,
    };
    dispatchAction(session, { type: 'playGarden', garden, kind: 'draft' });
  }

  const historyButtons = (
    <>
      <IconButton
        icon="undo"
        label="Undo"
        aria-disabled={past.length === 0}
        onClick={() => updateUndoHistory(editorState, undoChange)}
      />
      <IconButton
        icon="redo"
        label="Redo"
        aria-disabled={future.length === 0}
        onClick={() => updateUndoHistory(editorState, redoChange)}
      />
    </>
  );

  return (
    <div
      class="editor-shortcut-scope"
      onKeyDown={(event) => nestedSheet || handleEditorShortcut(cursor, event, startPlaytest)}
    >
      <ModalSheet
        title="Editor"
        size="full"
        headerActions={historyButtons}
        onBack={isDetailsVisible ? () => setDetailsVisible(false) : undefined}
        onClose={createActionHandler(session, { type: 'closeDialog' })}
      >
        <div class="editor" data-details={isDetailsVisible}>
          <MapCanvas theme={theme} {...guideProps} />
          <EditorStatusBar par={par} {...guideProps} />
          <ToolPalette editorState={editorState} theme={theme} />
          <div class="commands">
            <Button
              title={`Symmetry: ${symmetryLabel.name}`}
              aria-pressed={editorState.symmetry.value !== 'none'}
              keyHint="S"
              onClick={() => cycleSymmetry(editorState)}
            >
              <Icon path={symmetryLabel.iconPath} />
              Symmetry
            </Button>
            <p class="visually-hidden" aria-live="polite">{`Symmetry: ${symmetryLabel.name}`}</p>
            <Button class="details-button" icon="customise" onClick={() => setDetailsVisible(true)}>
              Details
            </Button>
            <Button icon="trail" onClick={() => setNestedSheet('levelBrowser')}>
              Open
            </Button>
            <Button
              icon="share"
              aria-disabled={!isPlayable}
              onClick={() => isPlayable && setNestedSheet('share')}
            >
              Share
            </Button>
            <Button
              data-primary-action
              kind="primary"
              icon="play"
              keyHint="T"
              aria-disabled={!isPlayable}
              onClick={startPlaytest}
            >
              Try
            </Button>
          </div>
          <GardenProperties session={session} editorState={editorState} />
        </div>
      </ModalSheet>
      {nestedSheet === 'levelBrowser' && (
        <ModalSheet title="Open a garden" size="wide" onClose={closeNestedSheet}>
          <LevelBrowser session={session} editorState={editorState} onOpened={closeNestedSheet} />
        </ModalSheet>
      )}
      {nestedSheet === 'share' && (
        <ModalSheet title="Share this garden" onClose={closeNestedSheet}>
          <GardenSharePanel draftData={draftData} par={par} />
        </ModalSheet>
      )}
    </div>
  );
}
