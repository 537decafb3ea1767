// Drives WebKitGTK over WebDriver. Implements the subset of Playwright's `Page` that
// cross-engine-tests.ts calls.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { expect } from '@playwright/test';
import { findFreePort } from '../../support/free-port.ts';

const WEBDRIVER_KEYS = {
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Escape: '\uE00C',
  Enter: '\uE006',
  Space: ' ',
  Backquote: '`',
};

function findMiniBrowser() {
  const [executablePath] = globSync('/usr/lib/*/webkit2gtk-4.[01]/MiniBrowser').sort().reverse();
  if (!executablePath)
    throw new Error(
      "MiniBrowser not found in /usr/lib; install Debian's webkit2gtk-driver, xvfb and xauth",
    );
  return executablePath;
}

export async function launchWebKit(locale = 'en_US.UTF-8') {
  const binary = findMiniBrowser();
  const port = await findFreePort();
  // `detached` creates a process group, so that `stopDriver` also terminates Xvfb and the browser.
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, LANG: locale, LC_ALL: locale, LANGUAGE: '' },
  });
  await once(driver, 'spawn');

  async function stopDriver() {
    process.kill(-driver.pid!);
    await once(driver, 'exit');
  }

  async function sendDriverRequest(path, body?, method = body ? 'POST' : 'GET') {
    const request = { method, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`WebDriver ${method} ${path} failed: ${value.error}: ${value.message}`);
    return value;
  }

  async function startDriverSession() {
    await expect(() => sendDriverRequest('/status')).toPass({ timeout: 30_000 });
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
    return `/session/${(await sendDriverRequest('/session', { capabilities: { alwaysMatch } })).sessionId}`;
  }

  const sessionPath = await startDriverSession().catch(async (error) => {
    await stopDriver();
    throw error;
  });
  let activeHandle;

  async function openPage() {
    const handle = activeHandle
      ? (await sendDriverRequest(`${sessionPath}/window/new`, { type: 'window' })).handle
      : await sendDriverRequest(`${sessionPath}/window`);
    async function sendWindowCommand(path, body?) {
      if (activeHandle !== handle)
        await sendDriverRequest(`${sessionPath}/window`, { handle: (activeHandle = handle) });
      return sendDriverRequest(sessionPath + path, body);
    }
    function pressKey(key) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] }));
      return sendWindowCommand('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    }
    await sendWindowCommand('/window');
    return {
      goto: (url) => sendWindowCommand('/url', { url }),
      reload: () => sendWindowCommand('/refresh', {}),
      evaluate: (script) =>
        sendWindowCommand('/execute/sync', { script: `return ${script}`, args: [] }),
      keyboard: { press: pressKey },
    };
  }

  return {
    newPage: openPage,
    close: () => sendDriverRequest(sessionPath, undefined, 'DELETE').finally(stopDriver),
  };
}
