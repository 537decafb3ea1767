// Compares a ten-year profile with an empty one in the production build. Each page load launches a
// new browser, so that localStorage and IndexedDB are read from disk.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/support/chromium-launch-options.ts';
import { startStaticHost } from '../browser/support/static-host.ts';
import {
  SCORE_COUNT,
  generateTenYearBackup,
  UNFINISHED_RUN_COUNT,
} from '../profile/large-backup.ts';
import {
  computeMedian,
  createUpperBoundResult,
  formatNumber,
  type BenchmarkResult,
} from './measurement.ts';

const SAMPLE_COUNT = 7;
const LOCAL_STORAGE_QUOTA_CHARS = 5_000_000;

/**
 * Runs in the page. Defines the globals `measureClickToPaint` and `startupMs`, a promise of the ms
 * from navigation until `window.snake` is defined.
 */
function installTimingHooks() {
  const globals = window as any;
  globals.startupMs = new Promise((resolve) => {
    const pollForStartup = () =>
      globals.snake ? resolve(performance.now()) : setTimeout(pollForStartup, 2);
    pollForStartup();
  });
  /** Resolves to the ms from clicking the button `label` until a match of `selector` is painted. */
  globals.measureClickToPaint = (label, selector) =>
    new Promise((resolve) => {
      const startMs = performance.now();
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - startMs)));
      }).observe(document.body, { childList: true, subtree: true, attributes: true });
      const buttons = [...document.querySelectorAll('button')];
      buttons.find((element) => (element.ariaLabel ?? element.textContent) === label)!.click();
    });
}

/** Opens `url` in a new browser on `userDataDirectory`. Returns `runInPage(page, startupMs)`. */
async function runWithPersistentPage(userDataDirectory, url, runInPage) {
  const context = await chromium.launchPersistentContext(userDataDirectory, {
    ...launchOptions,
    args: [...launchOptions.args, '--disable-3d-apis'],
    viewport: { width: 900, height: 700 },
    serviceWorkers: 'block',
  });
  try {
    await context.addInitScript(installTimingHooks);
    const [page] = context.pages();
    page.setDefaultTimeout(120_000);
    await page.goto(url);
    return await runInPage(page, await page.evaluate('startupMs'));
  } finally {
    await context.close();
  }
}

const clickButton = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function measureTaskSeconds(runTask) {
  const startMs = performance.now();
  await runTask();
  return (performance.now() - startMs) / 1000;
}

async function restoreBackupFile(page, backupPath) {
  await clickButton(page, 'Scores');
  const [fileChooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    clickButton(page, 'Restore'),
  ]);
  await fileChooser.setFiles(backupPath);
  await page.getByText(/^Added/).waitFor();
}

async function downloadBackupText(page) {
  await clickButton(page, 'Scores');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    clickButton(page, 'Back up'),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

async function measureScoresDialogLatencies(page, startupMs) {
  // Waits 300 ms, so that startup work finishes before the timed click.
  await page.waitForTimeout(300);
  const dialogMs = await page.evaluate("measureClickToPaint('Scores', 'dialog[open] .scores')");
  const tableListMs = await page.evaluate("measureClickToPaint('All games', '[type=search]')");
  return { startupMs, dialogMs, tableListMs };
}

export async function* measureLargeProfile(): AsyncGenerator<BenchmarkResult> {
  const tempDirectory = mkdtempSync(join(tmpdir(), 'garden-snake-'));
  const [emptyDirectory, largeDirectory, backupPath] = ['empty', 'large', 'backup.json'].map(
    (name) => join(tempDirectory, name),
  );
  const host = await startStaticHost();
  const { url } = host;
  try {
    writeFileSync(backupPath, generateTenYearBackup());
    await runWithPersistentPage(emptyDirectory, url, (page) => clickButton(page, 'Scores'));
    const restoreSeconds = await runWithPersistentPage(largeDirectory, url, (page) =>
      measureTaskSeconds(() => restoreBackupFile(page, backupPath)),
    );

    const [emptySamples, largeSamples]: any[][] = [[], []];
    for (let i = 0; i < SAMPLE_COUNT; i++) {
      emptySamples.push(
        await runWithPersistentPage(emptyDirectory, url, measureScoresDialogLatencies),
      );
      largeSamples.push(
        await runWithPersistentPage(largeDirectory, url, measureScoresDialogLatencies),
      );
    }
    const computeMedians = (field) => ({
      emptyMs: computeMedian(emptySamples.map((sample) => sample[field])),
      largeMs: computeMedian(largeSamples.map((sample) => sample[field])),
    });
    const formatProfileComparison = ({ emptyMs, largeMs }) =>
      `${formatNumber(largeMs)} vs ${formatNumber(emptyMs)} ms`;
    const [startup, dialog, tableList] = ['startupMs', 'dialogMs', 'tableListMs'].map(
      computeMedians,
    );
    yield createUpperBoundResult(
      'Startup, ten-year profile vs empty',
      startup.largeMs / startup.emptyMs,
      2,
      formatProfileComparison(startup),
    );
    yield createUpperBoundResult(
      'Opening Scores, ten-year profile vs empty',
      dialog.largeMs / dialog.emptyMs,
      2,
      `${formatProfileComparison(dialog)}; then listing every table, ${formatNumber(tableList.largeMs)} ms`,
    );

    let backupText = '';
    const [backupSeconds, usedCharCount] = await runWithPersistentPage(
      largeDirectory,
      url,
      async (page) => [
        await measureTaskSeconds(async () => (backupText = await downloadBackupText(page))),
        await page.evaluate(() => Object.entries(localStorage).flat().join('').length),
      ],
    );
    const { tables, runs } = JSON.parse(backupText);
    const retainedScoreCount = tables
      .flatMap((table) => table.scores)
      .filter(({ replay }) => replay).length;
    yield createUpperBoundResult(
      'Scores, replays and unfinished runs lost, ten-year profile',
      SCORE_COUNT + UNFINISHED_RUN_COUNT - retainedScoreCount - runs.length,
      0,
      `${retainedScoreCount} scores, ${runs.length} runs; a ${formatNumber(backupText.length / 1e6)} MB backup takes ${formatNumber(backupSeconds)} s to write, ${formatNumber(restoreSeconds)} s to restore`,
      '',
    );
    yield createUpperBoundResult(
      'localStorage used, ten-year profile',
      (100 * usedCharCount) / LOCAL_STORAGE_QUOTA_CHARS,
      100,
      `${usedCharCount} characters`,
      '%',
    );
  } finally {
    host.close();
    rmSync(tempDirectory, { recursive: true });
  }
}
