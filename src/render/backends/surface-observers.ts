// Observers for changes to the drawing surface: size, device pixel ratio and context loss.

/** `width` and `height` are in device pixels; `pixelRatio` is device pixels per CSS pixel. */
export interface SurfaceSize {
  width: number;
  height: number;
  pixelRatio: number;
}

export function measureSurface({ clientWidth, clientHeight }: HTMLElement): SurfaceSize {
  const pixelRatio = devicePixelRatio;
  return { width: clientWidth * pixelRatio, height: clientHeight * pixelRatio, pixelRatio };
}

/** Calls `onChange` when the size of `container` or `devicePixelRatio` may have changed. */
export function watchSurfaceSize(container: HTMLElement, onChange: () => void): void {
  function watchPixelRatio(): void {
    const resolutionQuery = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    resolutionQuery.addEventListener('change', () => (onChange(), watchPixelRatio()), {
      once: true,
    });
  }
  watchPixelRatio();
  new ResizeObserver(onChange).observe(container);
}

/**
 * Calls `onChange` when the context of `canvas` is lost or restored. Covers 2D contexts as well as
 * WebGL, because a GPU process crash loses both.
 */
export function watchContextLoss(
  canvas: HTMLCanvasElement,
  onChange: (isLost: boolean) => void,
): void {
  for (const prefix of ['webgl', '']) {
    canvas.addEventListener(`${prefix}contextlost`, () => onChange(true));
    canvas.addEventListener(`${prefix}contextrestored`, () => onChange(false));
  }
}
