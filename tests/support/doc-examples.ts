// Extracts code blocks from Markdown pages, runs them and checks their console output.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { format } from 'node:util';
import { expect, onTestFinished, vi } from 'vitest';

export const TUTORIAL_PATH = 'docs/adding-a-twist.md';

export const findRegexCaptures = (text, pattern) =>
  [...text.matchAll(pattern)].map(([, capture]) => capture);

export const readCodeBlocks = (pagePath, language) =>
  findRegexCaptures(
    readFileSync(pagePath, 'utf8'),
    new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'),
  );

/** Creates a temporary directory that is removed when the current test finishes. */
export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'garden-snake-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}

/**
 * Runs `code` with `'garden-snake'` resolved to `sourceDirectory`, and asserts that its
 * `console.log` output equals its `// → text` comments, in order.
 */
export async function expectExampleOutput(code, sourceDirectory = 'src') {
  const scriptPath = join(createTempDirectory(), 'example.ts');
  const entryPath = resolve(sourceDirectory, 'index.ts').replaceAll('\\', '/');
  writeFileSync(scriptPath, code.replaceAll("'garden-snake'", `'${entryPath}'`));
  const logSpy = vi
    .spyOn(console, 'log')
    .mockClear()
    .mockImplementation(() => {});
  await import(scriptPath);
  expect(logSpy).toHaveBeenCalled();
  expect(logSpy.mock.calls.map((values) => format(...values))).toEqual(
    findRegexCaptures(code, /\/\/ → (.*)/g),
  );
}
