import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { listMatchCounts } from '../../../profile/scores/match-counts.ts';
import { getChallengeSeed } from '../../../session/model/run.ts';
import { getPlayerRun } from '../../../session/state.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { Button } from '../../components/button.tsx';
import { ModalSheet } from '../../components/modal-sheet.tsx';
import { RunSharePanel } from '../share/run-share-panel.tsx';
import { FileActions, StorageWarnings } from './storage-controls.tsx';
import './scores-dialog.css';
import { ScoreTableList, useTableSearch } from './score-table-list.tsx';
import { ScoreTableView } from './score-table-view.tsx';
import { UnfinishedRunList } from './unfinished-run-list.tsx';
import { RivalMatchStats } from './rival-match-stats.tsx';
import type { StatusMessage, ScoresPage } from './scores-page-types.ts';

/**
 * Keeps a stack of status messages and renders the top one. Messages with an `undo` stay on the
 * stack, so deletions can be undone in reverse order; the others are dropped on the next message or
 * when `page` changes.
 */
function useStatusMessages(page: ScoresPage | undefined): {
  showMessage: (message: StatusMessage) => void;
  messageBar: JSX.Element;
} {
  const [messages, setMessages] = useState<StatusMessage[]>([]);
  const showMessage = (message: StatusMessage): void =>
    setMessages((previousMessages) => [...previousMessages.filter(({ undo }) => undo), message]);
  useLayoutEffect(
    () => setMessages((previousMessages) => previousMessages.filter(({ undo }) => undo)),
    [page],
  );
  const latestMessage = messages.at(-1);
  function handleUndo(): void {
    latestMessage!.undo!();
    setMessages(messages.slice(0, -1));
  }
  const messageBar = (
    <div class="message" data-empty={!latestMessage?.text}>
      <p role="status" class={latestMessage?.isError ? 'error' : undefined}>
        {latestMessage?.text}
      </p>
      {latestMessage?.undo && (
        <Button icon="undo" onClick={handleUndo}>
          Undo
        </Button>
      )}
    </div>
  );
  return { showMessage, messageBar };
}

/** Navigation stack of the dialog's pages. `popPage` restores the previous page's scroll offset. */
function usePageStack(contentRef: RefObject<HTMLElement | null>): {
  page: ScoresPage | undefined;
  pushPage: (page: ScoresPage) => void;
  popPage: () => void;
} {
  const [pages, setPages] = useState<ScoresPage[]>([]);
  const scrollOffsets = useRef<number[]>([]);
  const getScrollContainer = (): HTMLElement => contentRef.current!.parentElement!;
  useLayoutEffect(() => {
    if (scrollOffsets.current.length > 0)
      getScrollContainer().scrollTop = scrollOffsets.current.splice(pages.length).at(0) ?? 0;
  }, [pages]);
  function pushPage(page: ScoresPage): void {
    scrollOffsets.current.push(getScrollContainer().scrollTop);
    setPages([...pages, page]);
  }
  return { page: pages.at(-1), pushPage, popPage: () => setPages(pages.slice(0, -1)) };
}

export default function ScoresDialog({ session }: SessionProps): JSX.Element {
  const contentRef = useRef<HTMLDivElement>(null);
  const { page, pushPage, popPage } = usePageStack(contentRef);
  const { showMessage, messageBar } = useStatusMessages(page);
  const searchState = useTableSearch();
  const pageProps = { session, showMessage, pushPage };
  const run = getPlayerRun(session.state.value);

  return (
    <ModalSheet
      title="Scores"
      onClose={createActionHandler(session, { type: 'closeDialog' })}
      onBack={page && popPage}
      headerActions={
        !page && <Button onClick={() => pushPage({ name: 'tables' })}>All games</Button>
      }
      footer={
        <>
          {messageBar}
          {!page && <FileActions {...pageProps} />}
        </>
      }
    >
      <div class="scores stack" ref={contentRef}>
        {page?.name === 'tables' && <ScoreTableList {...pageProps} searchState={searchState} />}
        {page?.name === 'table' && (
          <ScoreTableView {...pageProps} tableKey={page.tableKey} onDeleted={popPage} />
        )}
        {page?.name === 'share' && <RunSharePanel record={page.record} garden={page.garden} />}
        {!page && (
          <>
            {!run.match && (
              <ScoreTableView
                {...pageProps}
                tableKey={{ rules: run.game.rules, seed: getChallengeSeed(run) }}
              />
            )}
            <UnfinishedRunList {...pageProps} />
            {(run.match || listMatchCounts(session.profile).length > 0) && (
              <RivalMatchStats session={session} />
            )}
            <StorageWarnings session={session} />
          </>
        )}
      </div>
    </ModalSheet>
  );
}
