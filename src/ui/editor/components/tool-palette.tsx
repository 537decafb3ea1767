// The editor's tool buttons, one per entry of `EDITOR_TOOLS`.
import type { JSX } from 'preact';
import { drawAppleThumbnail, drawSnakeThumbnail } from '../../../render/thumbnails.ts';
import type { Theme } from '../../../theme/themes.ts';
import { Button } from '../../components/button.tsx';
import { Icon } from '../../components/icon.tsx';
import { Thumbnail } from '../../components/thumbnail.tsx';
import { EDITOR_TOOLS, type EditorTool } from '../model/drawing-tools.ts';
import { TOOL_LABELS } from '../../formatting/editor-labels.ts';
import type { EditorState } from '../model/editor-state.ts';

const TOOL_ICON_PATHS = {
  hedge: 'M4 20a4 4 0 0 1-1-7 4.5 4.5 0 0 1 4-6 5 5 0 0 1 10 0 4.5 4.5 0 0 1 4 6 4 4 0 0 1-1 7z',
  erase: 'M9 20l-5.5-5.5L14 4l7 7-9 9zM8.5 9.5l7 7M12 20h8',
  portal: 'M2 19c0-8 4-13 10-13s10 5 10 13zM8 19c0-4 1.5-7 4-7s4 3 4 7',
};

function ToolIcon({ tool, theme }: { tool: EditorTool; theme: Theme }): JSX.Element {
  if (tool === 'apple')
    return (
      <Thumbnail
        drawContent={(canvas) => drawAppleThumbnail(canvas, theme)}
        dependencies={[theme]}
      />
    );
  if (tool !== 'start' && tool !== 'rival') return <Icon path={TOOL_ICON_PATHS[tool]} />;
  const skin = tool === 'start' ? 'blue' : 'orange';
  return (
    <Thumbnail
      aspectRatio={3}
      drawContent={(canvas) => drawSnakeThumbnail(canvas, skin, theme)}
      dependencies={[theme]}
    />
  );
}

export function ToolPalette({
  editorState,
  theme,
}: {
  editorState: EditorState;
  theme: Theme;
}): JSX.Element {
  return (
    <div class="tool-palette" role="group" aria-label="Tools">
      {EDITOR_TOOLS.map((tool, i) => (
        <Button
          key={tool}
          data-tool={tool}
          aria-pressed={tool === editorState.tool.value}
          aria-keyshortcuts={`${i + 1}`}
          keyHint={`${i + 1}`}
          onClick={() => (editorState.tool.value = tool)}
        >
          <span class="tool-icon">
            <ToolIcon tool={tool} theme={theme} />
          </span>
          {TOOL_LABELS[tool].name}
        </Button>
      ))}
    </div>
  );
}
