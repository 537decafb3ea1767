// Selects Pixi's WebGL or canvas renderer and dynamically imports only the selected one.
import type { RenderBackend } from '../render-backend.ts';

/** Matches the names of software WebGL renderers, which are several times slower than Canvas 2D. */
const SOFTWARE_RENDERER_PATTERN = /swiftshader|llvmpipe|softpipe|software|basic render/i;

function isWebGlHardwareAccelerated(): boolean {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const debugInfo = gl.getExtension('WEBGL_debug_renderer_info');
  const rendererName = String(gl.getParameter(debugInfo?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_RENDERER_PATTERN.test(rendererName);
}

export async function loadPixiBackend(): Promise<RenderBackend> {
  if (isWebGlHardwareAccelerated())
    return (await import('./webgl-backend.ts')).createWebGlBackend();
  return (await import('./canvas-backend.ts')).createCanvasBackend();
}
