// The editor's Open dialog: a blank garden, a level file, a draft, or a copy of an existing level.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ARENAS } from '../../../content/arenas.ts';
import { validateLevelFileSize, readLevelFile } from '../../../content/level-file.ts';
import { TRAIL } from '../../../content/trail.ts';
import type { UndoAction } from '../../../profile/profile.ts';
import { getLevelTitle } from '../../../records/custom-garden.ts';
import { getPlayerRun } from '../../../session/state.ts';
import type { Level } from '../../../sim/level.ts';
import { formatInputError } from '../../formatting/input-error.ts';
import { Button } from '../../components/button.tsx';
import { FileButton } from '../../components/file-button.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { listEditorDrafts, type DraftData } from '../model/draft-data.ts';
import { LevelTile } from './level-tile.tsx';
import './level-browser.css';
import { BLANK_DOCUMENT } from '../model/editor-document.ts';
import { deleteEditorDraft, openDraft, type EditorState } from '../model/editor-state.ts';

export function LevelBrowser({
  session,
  editorState,
  onOpened,
}: SessionProps & { editorState: EditorState; onOpened: () => void }): JSX.Element {
  const [errorMessage, setErrorMessage] = useState('');
  const [deletedDraft, setDeletedDraft] = useState<{ name: string; undo: UndoAction }>();
  const drafts = listEditorDrafts(session.profile);
  const { game, challenge } = getPlayerRun(session.state.value);

  function openDraftInEditor(draftData: DraftData): void {
    openDraft(editorState, draftData);
    onOpened();
  }

  async function openLevelFile(file: File): Promise<void> {
    try {
      validateLevelFileSize(file.size);
      openDraftInEditor(readLevelFile(await file.text()));
    } catch (error) {
      setErrorMessage(`Can't open ${file.name}. ${formatInputError(error)}`);
    }
  }

  const renderLevelSection = (title: string, levels: readonly Level[]): JSX.Element => (
    <section class="stack" aria-label={title}>
      <h3>{title}</h3>
      <div class="tiles">
        {levels.map((level) => (
          <LevelTile
            key={level.name}
            session={session}
            level={level}
            onClick={() => openDraftInEditor({ level, win: null })}
          />
        ))}
      </div>
    </section>
  );

  return (
    <div class="level-browser stack">
      <div class="actions">
        <Button
          kind="primary"
          icon="plus"
          onClick={() => openDraftInEditor({ level: BLANK_DOCUMENT, win: null })}
        >
          New garden
        </Button>
        <FileButton icon="upload" onFile={(file) => void openLevelFile(file)}>
          Open a file
        </FileButton>
      </div>
      <p class="error" role="alert">
        {errorMessage}
      </p>
      {deletedDraft && (
        <p class="panel row" role="status">
          <span>Deleted {deletedDraft.name}.</span>
          <Button
            icon="undo"
            onClick={() => {
              deletedDraft.undo();
              setDeletedDraft(undefined);
            }}
          >
            Undo
          </Button>
        </p>
      )}
      {drafts.length > 0 && (
        <section class="stack" aria-label="Your gardens">
          <h3>Your gardens</h3>
          <div class="tiles">
            {drafts.map(({ id, ...draftData }) => {
              const name = getLevelTitle(draftData.level);
              return (
                <div class="draft" key={id}>
                  <LevelTile
                    session={session}
                    level={draftData.level}
                    onClick={() => openDraftInEditor(draftData)}
                  />
                  <Button
                    kind="quiet"
                    icon="trash"
                    aria-label={`Delete ${name}`}
                    onClick={() =>
                      setDeletedDraft({ name, undo: deleteEditorDraft(editorState, id) })
                    }
                  >
                    Delete
                  </Button>
                </div>
              );
            })}
          </div>
        </section>
      )}
      {challenge?.garden?.kind === 'custom' &&
        game.rules.level &&
        renderLevelSection('The garden you were sent', [game.rules.level])}
      {renderLevelSection(
        'Start from the Trail',
        TRAIL.map(({ rules }) => rules.level!),
      )}
      {renderLevelSection('Start from an arena', ARENAS)}
    </div>
  );
}
