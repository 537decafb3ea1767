// Playwright launch options for Chromium. Importing this module installs Chromium if no executable
// is found.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const EXECUTABLE_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Returns each of `names` joined to each `PATH` directory. The paths may not exist. */
export const listExecutablePathCandidates = (names) =>
  names.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((directory) => join(directory, name)),
  );

const listChromiumCandidates = () => [
  ...listExecutablePathCandidates(EXECUTABLE_NAMES),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[process.env.PROGRAMFILES, process.env.LOCALAPPDATA].map(
    (directory) => `${directory}\\Google\\Chrome\\Application\\chrome.exe`,
  ),
  chromium.executablePath(),
];

function findOrInstallChromium() {
  const configuredPath = process.env.CHROMIUM_PATH;
  if (configuredPath && !existsSync(configuredPath))
    throw new Error(`CHROMIUM_PATH is "${configuredPath}"; expected an existing file`);
  const existingPath = configuredPath || listChromiumCandidates().find(existsSync);
  if (existingPath) return existingPath;

  const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = isDebianRoot
    ? 'apt-get update && apt-get install -y chromium'
    : 'npx playwright install --no-shell chromium';
  console.log(`No Chromium or Chrome found. Running: ${command}`);
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  const installedPath = listChromiumCandidates().find(existsSync);
  if (!installedPath)
    throw new Error(`Chromium not found after "${command}"; set CHROMIUM_PATH to its executable`);
  return installedPath;
}

/** Launch options with WebGL enabled. Pass as `launchOptions` to a file-level `test.use`. */
export const webGlLaunchOptions = {
  executablePath: findOrInstallChromium(),
  args: ['--disable-background-networking'],
};

/** Launch options with WebGL disabled: software WebGL is many times slower than Canvas 2D. */
export const launchOptions = {
  ...webGlLaunchOptions,
  args: [...webGlLaunchOptions.args, '--disable-3d-apis'],
};
