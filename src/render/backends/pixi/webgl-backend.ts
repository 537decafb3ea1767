// Code-split point: `loadPixiBackend` imports this module dynamically, so Pixi's `WebGLRenderer` is
// in a separate chunk that is downloaded only if WebGL 2 runs on a GPU.
import 'pixi.js/unsafe-eval';
import { WebGLRenderer } from 'pixi.js';
import type { RenderBackend } from '../render-backend.ts';
import { createPixiBackend } from './pixi-backend.ts';

export const createWebGlBackend = (): Promise<RenderBackend> =>
  createPixiBackend(new WebGLRenderer(), 'webgl');
