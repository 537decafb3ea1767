import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './thumbnail.css';

interface ThumbnailProps {
  /** Width divided by height. Defaults to 1. */
  aspectRatio?: number;
  /** Draws into `canvas` after its bitmap is resized. The return value is ignored. */
  drawContent: (canvas: HTMLCanvasElement) => unknown;
  /** Inputs of `drawContent`. The canvas is redrawn when any of them changes. */
  dependencies: unknown[];
}

/** A canvas that fills its container's width at `devicePixelRatio`, and is redrawn on resize. */
export function Thumbnail({
  aspectRatio = 1,
  drawContent,
  dependencies,
}: ThumbnailProps): JSX.Element {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = canvasRef.current!;
    const resizeObserver = new ResizeObserver(() => {
      if (canvas.clientWidth === 0) return;
      canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
      canvas.height = Math.round(canvas.width / aspectRatio);
      drawContent(canvas);
    });
    // Defer `drawContent` until `canvas` intersects the viewport, so that a long list of thumbnails
    // does not delay a dialog's first paint.
    const intersectionObserver = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      intersectionObserver.disconnect();
      resizeObserver.observe(canvas);
    });
    intersectionObserver.observe(canvas);
    return () => {
      intersectionObserver.disconnect();
      resizeObserver.disconnect();
    };
  }, [aspectRatio, ...dependencies]);
  return <canvas ref={canvasRef} class="thumbnail" style={{ aspectRatio }} aria-hidden="true" />;
}
