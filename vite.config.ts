import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { ISOLATION_HEADERS } from './src/isolation-headers.ts';
import { parseTuning } from './src/content/tuning-parser.ts';

const LICENSES_FILE_NAME = 'licenses.txt';
const THEME_COLOR = '#bfe7f5';
/** The minimum supported browser versions. Keep in sync with index.html and docs/hosting.md. */
const MIN_BROWSER_VERSIONS = { chrome: 111, edge: 111, firefox: 121, safari: 16.4, ios: 16.4 };
/** Marks a text file as UTF-8 when the server's `Content-Type` has no charset. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Validates tuning.json when a build or the dev server starts, and on each change to the file. */
function createTuningValidationPlugin(): Plugin {
  let path = '';
  const validateTuningFile = (): void => void parseTuning(readFileSync(path, 'utf8'));
  return {
    name: 'validate-tuning',
    configResolved({ root }) {
      path = `${root}/tuning.json`;
      validateTuningFile();
    },
    handleHotUpdate: ({ file }) => (file === path ? validateTuningFile() : undefined),
  };
}

/** Removes `crossorigin` from the stylesheet link, since CORS requests fail on `file:` URLs. */
const createNoCorsStylesheetPlugin = (): Plugin => ({
  name: 'no-cors-stylesheet',
  transformIndexHtml: (html) => html.replace('rel="stylesheet" crossorigin', 'rel="stylesheet"'),
});

/**
 * Adds the Content Security Policy as a `<meta>` element, so that it applies on any host. Inline
 * scripts and styles are allowed by SHA-256 hash only.
 */
const createContentSecurityPolicyPlugin = (): Plugin => ({
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html) {
      const formatInlineHashes = (tag: string): string =>
        [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))]
          .map(([, code]) => ` 'sha256-${hash('sha256', code, 'base64')}'`)
          .join('');
      const policy = `default-src 'self'; script-src 'self'${formatInlineHashes('script')}; style-src 'self'${formatInlineHashes('style')}; base-uri 'none'; form-action 'none'; object-src 'none'`;
      return html.replace(
        /<meta charset.*/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
      );
    },
  },
});

/** Appends to `LICENSES_FILE_NAME` the license notices that Vite's `build.license` output omits. */
const createLicenseNoticesPlugin = (): Plugin => ({
  name: 'license-notices',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const notices = bundle[LICENSES_FILE_NAME];
      if (notices?.type !== 'asset') return;
      const readPackageFile = (file: string): string =>
        readFileSync(new URL(`node_modules/${file}`, import.meta.url), 'utf8');
      const [aleaHeader] = readPackageFile('seedrandom/lib/alea.js').split('(function');
      notices.source = [
        `${BYTE_ORDER_MARK}${String(notices.source)}`,
        `## Fredoka, the typeface (OFL-1.1)\n\n${readPackageFile('@fontsource/fredoka/LICENSE')}`,
        `## Alea, from seedrandom (MIT)\n\n${aleaHeader.replaceAll(/^\/\/ ?/gm, '').trim()}`,
        `## Workbox, in the service worker (MIT)\n\n${readPackageFile('workbox-precaching/LICENSE')}`,
        'bitecs is used unchanged. Its source: https://github.com/NateTheGreatt/bitECS\n',
      ].join('\n\n');
    },
  },
});

// `injectRegister` is false because src/platform/service-worker-client.ts registers the service
// worker and controls when an update activates.
const createPwaPlugins = (): Plugin[] =>
  VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    strategies: 'injectManifest',
    srcDir: 'src/platform',
    filename: 'sw.ts',
    injectManifest: {
      globPatterns: ['**/*.{html,js,css,svg,png,txt,woff2}'],
      rollupFormat: 'iife',
    },
    manifest: {
      name: 'Garden Snake',
      short_name: 'Snake',
      description: 'Snake in a tidy garden.',
      theme_color: THEME_COLOR,
      background_color: THEME_COLOR,
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });

// `vite build` builds the web app; `vite build --ssr` builds the headless API and the CLI.
export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        plugins: [createTuningValidationPlugin()],
        build: {
          outDir: 'dist/node',
          copyPublicDir: false,
          rolldownOptions: {
            input: ['src/index.ts', 'src/cli.ts'],
            // V8 constant-folds a top-level `const`, but not a `var`.
            output: { topLevelVar: false },
          },
        },
      }
    : {
        base: './',
        plugins: [
          createTuningValidationPlugin(),
          createNoCorsStylesheetPlugin(),
          createContentSecurityPolicyPlugin(),
          createLicenseNoticesPlugin(),
          createPwaPlugins(),
        ],
        server: { headers: ISOLATION_HEADERS },
        build: {
          outDir: 'dist/web',
          target: Object.entries(MIN_BROWSER_VERSIONS).map(
            ([browser, version]) => `${browser}${version}`,
          ),
          license: { fileName: LICENSES_FILE_NAME },
          // The Content Security Policy blocks `data:` URLs, so assets must not be inlined.
          assetsInlineLimit: 0,
        },
        test: {
          include: ['tests/**/*.test.ts'],
          testTimeout: 60_000 * Number(process.env.PROPERTY_RUN_MULTIPLIER ?? 1),
        },
      },
);
