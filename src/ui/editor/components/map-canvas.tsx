// The editor's drawing surface: the map canvas, the guide overlay, and pointer and key handling.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { drawLevelThumbnail } from '../../../render/thumbnails.ts';
import { DIRECTIONS, type Cell } from '../../../sim/directions.ts';
import type { Theme } from '../../../theme/themes.ts';
import { MapGuides, type MapGuidesProps } from './map-guides.tsx';
import { offsetCell, getMapSymbol, isSameCell, getMapSize } from '../model/map-rows.ts';
import {
  getCursorCell,
  commitStroke,
  moveCursor,
  beginStroke,
  type DrawingCursor,
} from '../model/drawing-cursor.ts';
import './map-canvas.css';
import { formatMapSymbol, formatRowAndColumn } from '../../formatting/editor-labels.ts';

const ERASE_KEYS = ['Delete', 'Backspace'];
const STROKE_KEYS = [' ', 'Enter', ...ERASE_KEYS];
const RIGHT_MOUSE_BUTTON = 2;

function handleMapKeyDown(cursor: DrawingCursor, event: KeyboardEvent): void {
  const heading = DIRECTIONS.findIndex(
    (direction) => event.key.toLowerCase() === `arrow${direction}`,
  );
  if (event.altKey || (heading < 0 && !STROKE_KEYS.includes(event.key))) return;
  event.preventDefault();
  if (heading >= 0) moveCursor(cursor, offsetCell(getCursorCell(cursor), heading));
  else if (!event.repeat) beginStroke(cursor, ERASE_KEYS.includes(event.key) ? 'erase' : undefined);
}

export function MapCanvas({
  theme,
  ...guideProps
}: MapGuidesProps & { theme: Theme }): JSX.Element {
  const { cursor, spawnBlockedCells } = guideProps;
  const { map, wrap } = cursor.previewDocument.value;
  const { width, height } = getMapSize(map);
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const inputLayerRef = useRef<HTMLDivElement>(null);
  const [canvasRect, setCanvasRect] = useState<DOMRectReadOnly>();

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setCanvasRect(contentRect));
    observer.observe(canvasRef.current!);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!canvasRect?.width || !canvasRect.height) return;
    canvasRef.current!.width = Math.round(canvasRect.width * devicePixelRatio);
    canvasRef.current!.height = Math.round(canvasRect.height * devicePixelRatio);
    const { left, top, marginPx, cellSizePx } = drawLevelThumbnail(
      canvasRef.current!,
      { map, wrap },
      theme,
    );
    const box = {
      left: left + marginPx,
      top: top + marginPx,
      width: cellSizePx * width,
      height: cellSizePx * height,
    };
    for (const [property, devicePixels] of Object.entries(box)) {
      inputLayerRef.current!.style.setProperty(property, `${devicePixels / devicePixelRatio}px`);
    }
  }, [canvasRect, map.join(), wrap, theme]);

  function getPointerCell({ clientX, clientY }: PointerEvent): Cell {
    const box = inputLayerRef.current!.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - box.left) / box.width) * width),
      y: Math.floor(((clientY - box.top) / box.height) * height),
    };
  }

  const cancelStroke = (): void => void (cursor.stroke.value = null);

  function handlePointerDown(event: PointerEvent): void {
    // A second pointer starts a pinch zoom, so discard the primary pointer's stroke.
    if (!event.isPrimary) return cancelStroke();
    inputLayerRef.current!.setPointerCapture(event.pointerId);
    moveCursor(cursor, getPointerCell(event));
    beginStroke(cursor, event.button === RIGHT_MOUSE_BUTTON ? 'erase' : undefined);
  }

  const cursorCell = getCursorCell(cursor);
  const isSpawnBlocked = spawnBlockedCells.some((cell) => isSameCell(cell, cursorCell));
  return (
    <div class="map-canvas">
      <canvas ref={canvasRef} aria-hidden="true" />
      <div
        ref={inputLayerRef}
        class="map-input-layer"
        role="application"
        aria-label={`Map, ${width} by ${height}. Arrow keys move, Space draws, Delete erases.`}
        tabIndex={0}
        autofocus
        onPointerDown={handlePointerDown}
        onPointerMove={(event) => event.isPrimary && moveCursor(cursor, getPointerCell(event))}
        onPointerCancel={cancelStroke}
        onLostPointerCapture={({ isPrimary }) => isPrimary && commitStroke(cursor)}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={(event) => handleMapKeyDown(cursor, event)}
        onKeyUp={({ key }) => STROKE_KEYS.includes(key) && commitStroke(cursor)}
        onBlur={() => commitStroke(cursor)}
      >
        <MapGuides {...guideProps} />
        <p class="visually-hidden" aria-live="polite">
          {`${formatRowAndColumn(cursorCell)}: ${formatMapSymbol(getMapSymbol(map, cursorCell))}${isSpawnBlocked ? ', where nothing falls' : ''}`}
        </p>
      </div>
    </div>
  );
}
