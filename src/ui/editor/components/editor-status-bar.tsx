// The editor's status bar: `documentError` if it is set, otherwise the par and a warning or hint.
import type { JSX } from 'preact';
import { countStartPositions } from '../../../content/arenas.ts';
import { getStarThresholds } from '../../../content/garden.ts';
import { StarRating } from '../../components/star-rating.tsx';
import { capitalizeText, formatCount } from '../../formatting/common-formatters.ts';
import type { MapGuidesProps } from './map-guides.tsx';
import { isLevelArenaOnly, type EditorDocument } from '../model/editor-document.ts';
import type { ParResult } from '../use-par.ts';
import { formatRowAndColumn, TOOL_LABELS } from '../../formatting/editor-labels.ts';

function ParSummary({
  par,
  level,
}: {
  par: ParResult | undefined;
  level: EditorDocument;
}): JSX.Element {
  if (isLevelArenaOnly(level))
    return <>An arena for up to {countStartPositions(level)} in Versus</>;
  if (!par) return <>Working out the stars…</>;
  if (par.moveCount === null) return <>No stars yet. Win it yourself to set them.</>;
  return (
    <>
      <StarRating earnedCount={3} /> in{' '}
      {formatCount(getStarThresholds(par.moveCount).three, 'move')}
      <span class="hint">
        {' '}
        · {par.source === 'author' ? 'your par' : 'par'} {par.moveCount}
      </span>
    </>
  );
}

function getStatusBarMessage({
  cursor: { editorState, previewDocument },
  spawnBlockedCells,
}: MapGuidesProps): string {
  const startCount = countStartPositions(previewDocument.value);
  if (!editorState.isSaved.value) return "This browser won't keep the draft. Save it as a file.";
  if (spawnBlockedCells.length > 0) return 'Nothing falls on lawn marked ×.';
  if (startCount > 1 && !isLevelArenaOnly(previewDocument.value))
    return `With ${startCount} starts, it is also an arena in Versus.`;
  return TOOL_LABELS[editorState.tool.value].helpText;
}

export function EditorStatusBar(
  props: MapGuidesProps & { par: ParResult | undefined },
): JSX.Element {
  const { documentError, par } = props;
  return (
    <div class="editor-status-bar" role="status">
      {documentError ? (
        <p class="error">
          {documentError.cell
            ? `${formatRowAndColumn(documentError.cell)}: ${documentError.reason}.`
            : `${capitalizeText(documentError.reason)}.`}
        </p>
      ) : (
        <>
          <p>
            <ParSummary par={par} level={props.cursor.previewDocument.value} />
          </p>
          <p class="hint">{getStatusBarMessage(props)}</p>
        </>
      )}
    </div>
  );
}
