// Code-split point: `loadPixiBackend` imports this module dynamically, so Pixi's `CanvasRenderer`
// is in a separate chunk that is downloaded only if WebGL 2 does not run on a GPU.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer } from 'pixi.js';
import type { RenderBackend } from '../render-backend.ts';
import { createPixiBackend } from './pixi-backend.ts';

export const createCanvasBackend = (): Promise<RenderBackend> =>
  createPixiBackend(new CanvasRenderer(), 'canvas');
