// The dev overlay: a side panel that is rendered as a separate Preact root.
import { render, type ComponentChildren, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dispatchAction } from '../session/dispatch.ts';
import type { Session } from '../session/session.ts';
import { isSessionRunning } from '../session/state.ts';
import { Button, IconButton } from '../ui/components/button.tsx';
import { downloadJsonFile } from '../ui/components/text-export.ts';
import { SegmentedControl, ToggleSwitch } from '../ui/components/form-controls.tsx';
import { startStressTest } from './stress-test.ts';
import './overlay.css';
import { SystemTimingTable } from './panes/system-timing-table.tsx';
import { ComponentCounts, EntityInspector } from './panes/entity-inspector.tsx';
import { formatTiming } from './panes/timing-format.ts';
import { FrameStats } from './panes/frame-stats.tsx';
import { EntityHighlights } from './panes/entity-highlights.tsx';
import { LiveTimings } from './panes/live-timings.tsx';
import { createInspectorSelection, type InspectorSelection } from './panes/inspector-selection.ts';
import { TickLogViewer } from './panes/tick-log-viewer.tsx';
import { TuningEditor } from './panes/tuning-editor.tsx';
import { estimateRenderSystemCost, serializeTrace } from './profiler.ts';
import {
  subscribeToRefresh,
  installInstrumentation,
  type InstrumentationTargets,
  type Instrumentation,
} from './instrumentation.ts';

interface OverlayProps {
  session: Session;
  targets: InstrumentationTargets;
  instrumentation: Instrumentation;
  selection: InspectorSelection;
}

/** Renders `children` only while open, so a collapsed section computes nothing. */
function CollapsibleSection(props: {
  title: string;
  defaultOpen?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(props.defaultOpen);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen && <div class="section">{props.children}</div>}
    </details>
  );
}

function ExecutionControls({ session }: OverlayProps): JSX.Element {
  const isGameRunning = isSessionRunning(session.state.value);
  return (
    <div class="execution-controls">
      <Button
        icon={isGameRunning ? 'pause' : 'play'}
        onClick={() => dispatchAction(session, { type: isGameRunning ? 'pause' : 'resume' })}
      >
        {isGameRunning ? 'Pause' : 'Run'}
      </Button>
      <Button onClick={() => dispatchAction(session, { type: 'stepSingleMove' })}>One move</Button>
      <SegmentedControl
        label="Slow motion"
        options={[1, 0.5, 0.25, 0.1]}
        value={session.timeScale.value}
        formatOption={(scale) => (scale === 1 ? '×1' : `1/${1 / scale}`)}
        onSelect={(scale) => dispatchAction(session, { type: 'setTimeScale', scale })}
      />
    </div>
  );
}

function TimingReport({
  targets: { renderer },
  instrumentation,
  selection,
}: OverlayProps): JSX.Element {
  const { game, schedule, disabledSystems, profiler, benchmark, isWarmedUp } = instrumentation;
  const { clockCalibration } = profiler;
  return (
    <>
      <SystemTimingTable
        title="Systems"
        unit="a move"
        note="Warm-cache times on game copies. Uncheck to disable (unranked)."
        rows={schedule.map(({ name, query }) => ({
          name,
          query,
          cost: isWarmedUp ? benchmark.estimateSystemCost(name) : null,
          isDisabled: disabledSystems.has(name),
        }))}
        world={game.world}
        selection={selection}
        onToggleSystem={instrumentation.setSystemEnabled}
      />
      <SystemTimingTable
        title="Rendering"
        unit="a frame"
        note={`Script time of the latest frames, on ${renderer.backendKind === 'webgl' ? 'WebGL' : 'a 2D canvas'}. The clock ticks every ${formatTiming(clockCalibration.resolutionMs)} (${crossOriginIsolated ? '' : 'not '}cross-origin isolated).`}
        rows={renderer.systems.map(({ name, query }) => ({
          name,
          query,
          cost: estimateRenderSystemCost(profiler, name),
        }))}
        world={game.world}
        selection={selection}
      />
    </>
  );
}

function DevOverlay(props: OverlayProps): JSX.Element {
  const { session, targets, instrumentation, selection } = props;
  const { profiler } = subscribeToRefresh(instrumentation);
  return (
    <>
      <header>
        <h2>Dev overlay</h2>
        <IconButton
          icon="close"
          kind="quiet"
          label="Close the dev overlay"
          onClick={() => dispatchAction(session, { type: 'toggleDevOverlay' })}
        />
      </header>
      <ExecutionControls {...props} />
      <TimingReport {...props} />
      <div class="actions">
        <Button onClick={instrumentation.restartProfiling}>Measure again</Button>
        <Button onClick={() => startStressTest(session)}>Long snake</Button>
        <Button
          onClick={() => downloadJsonFile('garden-snake-trace.json', serializeTrace(profiler))}
        >
          Export trace
        </Button>
      </div>
      <ToggleSwitch
        label="Slow test system"
        hint="Adds a synthetic CPU load to validate the profiler."
        isChecked={instrumentation.hasSyntheticLoad}
        onToggle={instrumentation.setSyntheticLoad}
      />
      <CollapsibleSection title="Entities" defaultOpen>
        <ComponentCounts world={instrumentation.game.world} selection={selection} />
        <EntityInspector session={session} selection={selection} />
      </CollapsibleSection>
      <CollapsibleSection title="Frames" defaultOpen>
        <FrameStats
          profiler={profiler}
          renderer={targets.renderer}
          isRunning={isSessionRunning(session.state.value)}
        />
      </CollapsibleSection>
      <CollapsibleSection title="Live calls">
        <LiveTimings profiler={profiler} />
      </CollapsibleSection>
      <CollapsibleSection title="Tick log">
        <TickLogViewer log={instrumentation.tickLog} />
      </CollapsibleSection>
      <CollapsibleSection title="Tuning" defaultOpen={session.tuning.value !== null}>
        <TuningEditor session={session} />
      </CollapsibleSection>
      <EntityHighlights
        session={session}
        boardRect={targets.renderer.getBoardRect()}
        selection={selection}
      />
    </>
  );
}

/** Mounts the overlay and instruments `session` and `targets`. Returns the cleanup function. */
export function openOverlay(session: Session, targets: InstrumentationTargets): () => void {
  const container = Object.assign(document.createElement('aside'), {
    className: 'dev-overlay',
    ariaLabel: 'Dev overlay',
  });
  const selection = createInspectorSelection();
  const instrumentation = installInstrumentation(session, targets);

  function handleBoardClick({ clientX, clientY }: MouseEvent): void {
    const { x, y } = targets.renderer.getCellAtPoint(clientX, clientY);
    selection.selectCell(instrumentation.game.world, { x: String(x), y: String(y) });
  }

  targets.board.addEventListener('click', handleBoardClick);
  document.body.append(container);
  render(<DevOverlay {...{ session, targets, instrumentation, selection }} />, container);
  return () => {
    targets.board.removeEventListener('click', handleBoardClick);
    instrumentation.uninstall();
    render(null, container);
    container.remove();
    dispatchAction(session, { type: 'setTimeScale', scale: 1 });
  };
}
