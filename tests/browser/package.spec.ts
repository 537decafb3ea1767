// Tests the package installed in a temporary directory, and Vite's validation of tuning.json.
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findFreePort } from '../support/free-port.ts';
import { eatApples, expect, openGamePage, test } from './support/game-helpers.ts';

const runCommand = (command, cwd) =>
  execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

let tempDirectory;
test.beforeEach(() => void (tempDirectory = mkdtempSync(join(tmpdir(), 'garden-snake-'))));
test.afterEach(() => rmSync(tempDirectory, { recursive: true, force: true }));

function copySourceTree() {
  const directory = join(tempDirectory, 'source');
  const shouldCopyPath = (path) =>
    !['.git', 'node_modules', 'dist', 'test-results'].includes(basename(path));
  cpSync('.', directory, { recursive: true, filter: shouldCopyPath });
  return directory;
}

const INSTALL_SOURCES = {
  'a tarball': () =>
    join(
      tempDirectory,
      runCommand(`npm pack -s --ignore-scripts --pack-destination "${tempDirectory}"`, '.'),
    ),
  'a git URL'() {
    const directory = copySourceTree();
    runCommand(
      'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm copy',
      directory,
    );
    return `git+${pathToFileURL(directory).href}`;
  },
};

const CONSUMER_SCRIPT = `import { createAutopilot, createGame, rulesFor, type Snapshot } from 'garden-snake';
const game = createGame(rulesFor('kata'), { seed: 'installed' });
const autopilot = createAutopilot(game);
while (game.status === 'playing') { game.turn(autopilot.next()); game.step(); }
const end: Snapshot = game.snapshot();
// @ts-expect-error 'north' is not a Direction; this fails if the types resolve to any.
export const turnInvalidDirection = () => game.turn('north');
console.log(end.status + ' ' + end.score);`;

for (const [name, createInstallSpec] of Object.entries(INSTALL_SOURCES)) {
  test(`installed from ${name}, the package serves the game and imports with its type declarations`, async ({
    page,
  }) => {
    test.setTimeout(600_000);
    const projectDirectory = join(tempDirectory, 'project');
    mkdirSync(projectDirectory);
    writeFileSync(join(projectDirectory, 'package.json'), '{ "type": "module" }');
    runCommand(`npm install --prefer-offline "${createInstallSpec()}"`, projectDirectory);

    writeFileSync(join(projectDirectory, 'script.ts'), CONSUMER_SCRIPT);
    runCommand(
      `node "${resolve('node_modules/typescript/bin/tsc')}" --strict --module nodenext script.ts`,
      projectDirectory,
    );
    expect(runCommand('node script.js', projectDirectory)).toBe('won 99');

    expect(runCommand('npx --no-install garden-snake --help', projectDirectory)).toMatch(
      /--port.*default 7653/,
    );
    const cliPath = join(projectDirectory, 'node_modules/garden-snake/dist/node/cli.js');
    const port = await findFreePort();
    const server = spawn('node', [cliPath, '--port', port]);
    try {
      const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')))!;
      expect(url).toBe(`http://127.0.0.1:${port}/`);
      await eatApples(await openGamePage(page, url));
      expect(await page.evaluate('crossOriginIsolated')).toBe(true);
    } finally {
      server.kill();
    }
  });
}

for (const command of ['build', 'dev']) {
  test(`an invalid tuning.json fails vite ${command} with the mode, the key and the allowed range`, () => {
    writeFileSync(
      join(tempDirectory, 'tuning.json'),
      readFileSync('tuning.json', 'utf8').replace('"garden.size": 20', '"garden.size": 0'),
    );
    const viteArgs = [
      'node_modules/vite/bin/vite.js',
      command,
      tempDirectory,
      '-c',
      'vite.config.ts',
    ];
    const { status, stderr } = spawnSync('node', viteArgs, { encoding: 'utf8', timeout: 60_000 });
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining('mode nokia: garden.size must be an integer from 2 to 128'),
    ]);
  });
}
