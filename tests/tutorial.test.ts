// Applies the edits in `TUTORIAL_PATH` to a copy of `src`, type-checks the copy, and runs the
// tutorial's script against it.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import {
  readCodeBlocks,
  expectExampleOutput,
  createTempDirectory,
  TUTORIAL_PATH,
} from './support/doc-examples.ts';

/** Returns the tutorial's `diff` blocks, each with the last `src/` path that precedes it. */
const readTutorialDiffs = () =>
  [...readFileSync(TUTORIAL_PATH, 'utf8').matchAll(/```diff\n([^]*?)\n```/g)].map((match) => ({
    file: [...match.input.slice(0, match.index).matchAll(/`(src\/[^`]+)`/g)].at(-1)[1],
    lines: match[1].split('\n'),
  }));

/** Joins the diff `lines` that do not start with `excludedSign`, without their first column. */
const extractDiffSide = (excludedSign, lines) =>
  lines.flatMap((line) => (line.startsWith(excludedSign) ? [] : [line.slice(1)])).join('\n');

it('the tutorial adds a working twist in four source files', async () => {
  const projectDirectory = createTempDirectory();
  for (const name of ['src', 'tuning.json', 'tsconfig.json', 'package.json']) {
    cpSync(name, join(projectDirectory, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(projectDirectory, 'node_modules'), 'junction');

  const modifiedFiles = new Set();
  const writeSourceFile = (file, text) => (
    modifiedFiles.add(file),
    writeFileSync(join(projectDirectory, file), text)
  );
  for (const code of readCodeBlocks(TUTORIAL_PATH, 'ts'))
    writeSourceFile(/^\/\/ (\S+)/.exec(code)[1], code);
  for (const { file, lines } of readTutorialDiffs()) {
    const text = readFileSync(join(projectDirectory, file), 'utf8');
    expect(text).toContain(extractDiffSide('+', lines));
    writeSourceFile(file, text.replace(extractDiffSide('+', lines), extractDiffSide('-', lines)));
  }
  expect(modifiedFiles.size).toBe(4);

  const tscPath = resolve('node_modules/typescript/bin/tsc');
  const { status, stdout } = spawnSync('node', [tscPath], {
    cwd: projectDirectory,
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([0, '']);
  await expectExampleOutput(readCodeBlocks(TUTORIAL_PATH, 'js')[0], join(projectDirectory, 'src'));
});
