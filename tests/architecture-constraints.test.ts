// Tests architectural constraints: lint rules, import cycles, build-free execution, entity reuse.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { getAllEntities } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { createGame, rulesFor } from '../src/index.ts';
import { stepGame } from './support/text-board.ts';
import { createTempDirectory } from './support/doc-examples.ts';

/**
 * Creates a temporary project with this repository's configuration and dependencies, the files in
 * `sourcesByPath`, and copies of `copiedPaths`. Returns its directory.
 */
function createTempProject(sourcesByPath: Record<string, string>, copiedPaths: string[] = []) {
  const directory = createTempDirectory();
  for (const path of ['.oxlintrc.json', 'package.json', 'tsconfig.json', ...copiedPaths])
    cpSync(path, join(directory, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(directory, 'node_modules'), 'junction');
  for (const [path, source] of Object.entries(sourcesByPath)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), source);
  }
  return directory;
}

/** Runs `command` in a shell in `directory`. `output` is its stdout followed by its stderr. */
function runShellCommand(directory: string, command: string) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: directory,
    encoding: 'utf8',
    shell: true,
  });
  return { exitCode: status, output: stdout + stderr };
}

const OXLINT_COMMAND = 'node node_modules/oxlint/bin/oxlint';

describe('FC-001: layering rules', () => {
  it.each([
    ['sim/a.ts', "export { b } from '../content/b.ts';", 'no-restricted-imports'],
    ['records/a.ts', "export { b } from '../profile/b.ts';", 'no-restricted-imports'],
    ['session/a.ts', "export { b } from '../ui/b.ts';", 'no-restricted-imports'],
    ['bots/a.ts', "export { Sprite } from 'pixi.js';", 'no-restricted-imports'],
    ['render/a.ts', "export { b } from '../session/b.ts';", 'no-restricted-imports'],
    ['session/a.ts', 'export const now = Date.now();', 'no-restricted-globals'],
    ['sim/twists/a.ts', 'export const sample = Math.random();', 'no-restricted-properties'],
  ])('oxlint rejects %s containing %s', (path, source, ruleName) => {
    const directory = createTempProject({ [`src/${path}`]: source });
    expect(runShellCommand(directory, `${OXLINT_COMMAND} src`)).toEqual({
      exitCode: 1,
      output: expect.stringContaining(ruleName),
    });
  });

  it('oxlint accepts an import from a lower layer', () => {
    const directory = createTempProject({ 'src/content/a.ts': "export { b } from '../sim/b.ts';" });
    expect(runShellCommand(directory, `${OXLINT_COMMAND} src`)).toMatchObject({ exitCode: 0 });
  });
});

describe('lint:cycles', () => {
  /** Runs `lint:cycles` on `a.ts`, which imports `b.ts`, and `b.ts`, which contains `source`. */
  function lintModulePair(source: string) {
    const directory = createTempProject({
      'src/a.ts': "import { b } from './b.ts'; export type A = number; export const a = () => b;",
      'src/b.ts': source,
    });
    return runShellCommand(directory, 'npm run -s lint:cycles');
  }

  it.each([
    ['static', "import { a } from './a.ts'; export const b = () => a;"],
    ['dynamic', "export const b = () => import('./a.ts');"],
  ])('rejects a cycle through a %s import', (_importKind, source) => {
    expect(lintModulePair(source)).toEqual({
      exitCode: 1,
      output: expect.stringMatching(/src.[ab]\.ts.* -> .*src.[ab]\.ts/),
    });
  });

  it('accepts a cycle through a type-only import', () => {
    const source = "import type { A } from './a.ts'; export const b: A = 1;";
    expect(lintModulePair(source)).toMatchObject({ exitCode: 0 });
  });
});

// A property assertion returns a promise; without `await`, its test passes even if it rejects.
describe.each([
  [
    'assertProperty',
    "import { assertProperty } from './support/property-runner.ts';",
    'assertProperty(property, 10)',
  ],
  ['fc.assert', '', 'fc.assert(property)'],
])('oxlint --type-aware on a test that calls %s', (_functionName, importSource, callSource) => {
  function lintTestFile(statement: string) {
    const source = `
      import * as fc from 'fast-check';
      import { it } from 'vitest';
      ${importSource}
      it('holds', async () => {
        const property = fc.property(fc.nat(), (value) => value >= 0);
        ${statement};
      });`;
    const directory = createTempProject({ 'tests/a.test.ts': source }, [
      'tests/support/property-runner.ts',
    ]);
    return runShellCommand(directory, `${OXLINT_COMMAND} --type-aware tests`);
  }

  it('rejects the call without await', () => {
    expect(lintTestFile(callSource)).toEqual({
      exitCode: 1,
      output: expect.stringContaining('no-floating-promises'),
    });
  });

  it('accepts the call with await', () => {
    expect(lintTestFile(`await ${callSource}`)).toMatchObject({ exitCode: 0 });
  });
});

it('node imports src/index.ts and plays a move without a build or flags', () => {
  const script = `
    import { createGame, rulesFor } from './src/index.ts';
    const game = createGame(rulesFor('kata'), { apple: { x: 1, y: 0 } });
    const events = game.step();
    console.log(JSON.stringify({ events, head: game.snapshot().snake[0] }));`;
  const directory = createTempProject({ 'play.js': script }, ['src', 'tuning.json']);
  expect(runShellCommand(directory, 'node play.js')).toEqual({
    exitCode: 0,
    output: '{"events":["ate"],"head":{"x":1,"y":0}}\n',
  });
});

it('PER-003: a move without eating creates no entities', () => {
  const game = createGame(rulesFor('garden', { wrap: true }), { apple: { x: 0, y: 0 } });
  const initialEntities = getAllEntities(game.world);
  stepGame(game, 100);
  expect(game.snapshot()).toMatchObject({ status: 'playing', moves: 100 });
  expect(getAllEntities(game.world)).toEqual(initialEntities);
});
