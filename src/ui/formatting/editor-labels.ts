// Display text and icon paths for the editor's tools, symmetry modes and map symbols.
import { DIRECTIONS, type Cell } from '../../sim/directions.ts';
import { HEAD_SYMBOLS } from '../../sim/level.ts';
import {
  APPLE_SYMBOL,
  HEDGE_SYMBOL,
  isHeadSymbol,
  FLOOR_SYMBOL,
} from '../editor/model/map-rows.ts';
import type { EditorTool } from '../editor/model/drawing-tools.ts';
import type { Symmetry } from '../editor/model/symmetry.ts';

export const TOOL_LABELS: Record<EditorTool, { name: string; helpText: string }> = {
  hedge: { name: 'Hedge', helpText: 'Drag to plant. Start on a hedge to clear.' },
  erase: { name: 'Erase', helpText: 'Drag to clear back to lawn.' },
  apple: { name: 'Apple', helpText: 'Place the first apples. The rest fall by chance.' },
  portal: { name: 'Burrow', helpText: 'Burrows come in pairs. Place one end, then the other.' },
  start: { name: 'Start', helpText: 'Place the snake. Press its head to turn it.' },
  rival: { name: 'Rival', helpText: 'Add up to three more starts, to make an arena.' },
};

export const SYMMETRY_LABELS: Record<Symmetry, { name: string; iconPath: string }> = {
  none: { name: 'off', iconPath: 'M4 4h16v16H4zM9 9h.01' },
  horizontal: { name: 'left and right', iconPath: 'M12 3v18M8 8l-5 4 5 4zM16 8l5 4-5 4z' },
  vertical: { name: 'top and bottom', iconPath: 'M3 12h18M8 8l4-5 4 5zM8 16l4 5 4-5z' },
  bothAxes: {
    name: 'four ways',
    iconPath: 'M12 3v18M3 12h18M5 5h2v2H5zM17 5h2v2h-2zM5 17h2v2H5zM17 17h2v2h-2z',
  },
  rotational: { name: 'half turn', iconPath: 'M12 12h.01M4 11V4h7zM20 13v7h-7z' },
};

export const formatRowAndColumn = ({ x, y }: Cell): string => `Row ${y + 1}, column ${x + 1}`;

export function formatMapSymbol(symbol: string): string {
  if (isHeadSymbol(symbol)) return `start, facing ${DIRECTIONS[HEAD_SYMBOLS.indexOf(symbol)]}`;
  return (
    { [FLOOR_SYMBOL]: 'lawn', [HEDGE_SYMBOL]: 'hedge', [APPLE_SYMBOL]: 'apple' }[symbol] ??
    `burrow ${symbol}`
  );
}
