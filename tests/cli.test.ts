// Tests the built CLI, which is started on a free loopback port.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { findFreePort } from './support/free-port.ts';

const CLI_PATH = 'dist/node/cli.js';
const port = await findFreePort();
const baseUrl = `http://127.0.0.1:${port}/`;

let server, startupMessage;
beforeAll(async () => {
  server = spawn('node', [CLI_PATH, '--port', port]);
  startupMessage = String(await once(server.stdout, 'data'));
});
afterAll(() => server.kill());

it('prints its URL and serves index.html with cross-origin isolation', async () => {
  expect(startupMessage).toContain(baseUrl);
  const response = await fetch(`${baseUrl}?mode=nokia`);
  expect(await response.text()).toBe(readFileSync('dist/web/index.html', 'utf8'));
  expect(response.headers.get('cross-origin-embedder-policy')).toBe('require-corp');
});

it.each(['', 'licenses.txt', 'sw.js'])('declares charset=utf-8 for /%s', async (file) => {
  const { headers } = await fetch(baseUrl + file, { method: 'HEAD' });
  expect(headers.get('content-type')).toMatch(/; charset=utf-8$/);
});

it.each(['bytes=20-10', 'bytes=99999999-', 'bytes=x'])(
  'sends the whole file for Range: %s',
  async (range) => {
    const response = await fetch(`${baseUrl}icon.svg`, { headers: { range } });
    expect(await response.text()).toBe(readFileSync('dist/web/icon.svg', 'utf8'));
  },
);

it.each([
  ['GET', 'missing.html', 404],
  ['GET', 'assets/', 404],
  ['GET', '100%', 400],
  ['GET', '..%2Fnode%2Fcli.js', 403],
  ['POST', '', 405],
])('responds to %s /%s with %i and keeps serving', async (method, path, status) => {
  expect((await fetch(baseUrl + path, { method })).status).toBe(status);
  expect((await fetch(baseUrl)).status).toBe(200);
});

it.runIf(existsSync('/proc/self/fd'))(
  'leaks no file descriptor after aborted requests',
  async () => {
    const [largestAsset] = readdirSync('dist/web/assets')
      .map((name) => `assets/${name}`)
      .sort((a, b) => statSync(`dist/web/${b}`).size - statSync(`dist/web/${a}`).size);
    for (let i = 0; i < 50; i++) {
      const [response] = await once(get(baseUrl + largestAsset, { agent: false }), 'response');
      expect(response.statusCode).toBe(200);
      response.destroy();
    }
    const fdDirectory = `/proc/${server.pid}/fd`;
    const listOpenFiles = () =>
      readdirSync(fdDirectory).map((fd) => readlinkSync(`${fdDirectory}/${fd}`));
    await expect
      .poll(() => listOpenFiles().filter((path) => path.endsWith(largestAsset)))
      .toEqual([]);
  },
);

it.each([
  [['--port', port], 'already in use'],
  [['--port', 'abc'], '1 to 65535'],
  [['--colour'], 'Unknown option'],
])('exits with status 1 and an error message for %j', (cliArguments, expectedMessage) => {
  const { status, stderr } = spawnSync('node', [CLI_PATH, ...cliArguments], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining(expectedMessage)]);
});
