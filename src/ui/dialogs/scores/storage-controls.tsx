// File actions of the Scores dialog (back up, restore, open a run) and its storage warnings.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { QUARANTINE_KEY_PREFIX, listEntryIds } from '../../../profile/storage/entry-store.ts';
import { validateRecordSize, readRecord } from '../../../records/record-format.ts';
import { dispatchAction } from '../../../session/dispatch.ts';
import { loadLazyModule } from '../../../session/error-handling.ts';
import { InputError } from '../../../sim/validation.ts';
import { formatInputError } from '../../formatting/input-error.ts';
import { Button } from '../../components/button.tsx';
import { downloadJsonFile } from '../../components/text-export.ts';
import { FileButton } from '../../components/file-button.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { formatCount } from '../../formatting/common-formatters.ts';
import { formatRestoreSummary } from '../../formatting/score-labels.ts';
import type { StatusMessage, ScoresPageProps } from './scores-page-types.ts';

const STORAGE_FULL_MESSAGE =
  "Storage is full or blocked, so some of it won't be here after you leave.";

export function FileActions({ session, showMessage }: ScoresPageProps): JSX.Element {
  const { profile, host } = session;
  const [isBusy, setBusy] = useState(false);

  async function runTaskWithStatus(
    text: string,
    task: () => Promise<StatusMessage | null>,
  ): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    showMessage({ text });
    try {
      showMessage((await task()) ?? { text: '' });
    } catch (error) {
      const isInputError = error instanceof InputError;
      if (!isInputError) console.warn(error);
      const errorMessage = isInputError
        ? `${formatInputError(error)} Nothing has changed.`
        : "That didn't work. Try again.";
      showMessage({ text: errorMessage, isError: true });
    }
    setBusy(false);
  }

  async function downloadBackup(): Promise<StatusMessage | null> {
    const backupModule = await loadLazyModule(
      session,
      import('../../../profile/backup/serialize-backup.ts'),
    );
    if (!backupModule) return null;
    const fileName = `garden-snake-backup-${host.getCurrentDate()}.json`;
    downloadJsonFile(fileName, await backupModule.serializeBackup(profile));
    return { text: `Everything is in ${fileName}. Keep it somewhere safe.` };
  }

  async function restoreBackupFromFile(file: File): Promise<StatusMessage | null> {
    const modules = await loadLazyModule(
      session,
      Promise.all([
        import('../../../profile/backup/backup-format.ts'),
        import('../../../profile/backup/restore-backup.ts'),
      ]),
    );
    if (!modules) return null;
    const [{ validateBackupSize, parseBackup }, { restoreBackup }] = modules;
    validateBackupSize(file.size);
    const backup = await parseBackup(await file.text(), host.yieldToBrowser);
    const text = formatRestoreSummary(await restoreBackup(profile, backup));
    return profile.hasUnsavedData.value
      ? { text: `${text} ${STORAGE_FULL_MESSAGE}`, isError: true }
      : { text };
  }

  async function openRunFile(file: File): Promise<null> {
    validateRecordSize(file.size);
    const record = readRecord(await file.text());
    dispatchAction(session, { type: 'openSharedRun', loadRecord: () => record });
    return null;
  }

  return (
    <>
      <Button onClick={() => void runTaskWithStatus('Backing up…', downloadBackup)}>Back up</Button>
      <FileButton
        onFile={(file) => void runTaskWithStatus('Restoring…', () => restoreBackupFromFile(file))}
      >
        Restore
      </FileButton>
      <FileButton onFile={(file) => void runTaskWithStatus('Opening…', () => openRunFile(file))}>
        Open a run
      </FileButton>
    </>
  );
}

export function StorageWarnings({ session: { profile } }: SessionProps): JSX.Element {
  const unreadableCount =
    profile.unreadableKeys.size + listEntryIds(profile, QUARANTINE_KEY_PREFIX).length;
  return (
    <>
      {profile.hasUnsavedData.value && (
        <p class="error">
          Storage is full or blocked, so your latest progress will go when you leave. Back it up, or
          delete something to make room.
        </p>
      )}
      {unreadableCount > 0 && (
        <p class="hint">
          Set aside untouched: {formatCount(unreadableCount, 'stored item')} that this version can't
          read.
        </p>
      )}
    </>
  );
}
