import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium-launch-options.ts';

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    launchOptions,
    viewport: { width: 900, height: 560 },
    serviceWorkers: 'block',
    actionTimeout: 20_000,
  },
  projects: [
    { name: 'game', testMatch: '*.spec.ts' },
    { name: 'engines', testMatch: 'engines/cross-engine-tests.ts', workers: 1 },
    { name: 'pictures', testMatch: ['screenshots-and-icons.ts', 'dev-overlay-screenshot.ts'] },
  ],
});
