/**
 * Mocks WebGL's unmasked renderer string as a hardware GPU if `hasGpu` is true, and as a software
 * one otherwise. The game selects its render backend from that string.
 */
export const mockGpuRenderer = (page, hasGpu = true) =>
  page.addInitScript(
    (rendererName) => {
      const UNMASKED_RENDERER = 0x9246;
      const gl: any = WebGL2RenderingContext.prototype;
      const { getParameter } = gl;
      gl.getParameter = function (key) {
        return key === UNMASKED_RENDERER ? rendererName : getParameter.call(this, key);
      };
    },
    hasGpu ? 'Mock GPU' : 'SwiftShader',
  );
