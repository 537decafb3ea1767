// Tests README.md and docs/: examples run, reference lists are complete, and links resolve.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import * as api from '../src/index.ts';
import { parseUrlState } from '../src/session/navigation/url-state.ts';
import TUNING_SOURCE from '../tuning.json?raw';
import { parseTuning } from '../src/content/tuning-parser.ts';
import {
  readCodeBlocks,
  expectExampleOutput,
  findRegexCaptures,
  TUTORIAL_PATH,
} from './support/doc-examples.ts';

const PAGE_PATHS = ['README.md', ...globSync('docs/*.md')];
const { createGame, readRecord, verifyRecord } = api;
const readTextFile = (path) => readFileSync(path, 'utf8');

// Excludes `TUTORIAL_PATH`: its examples modify `src`, so tutorial.test.ts runs them on a copy.
const scripts = PAGE_PATHS.filter((page) => page !== TUTORIAL_PATH).flatMap((page) =>
  readCodeBlocks(page, '[jt]s').map((code, i) => [page, i + 1, code]),
);

it('finds the scripts in docs/api.md', () => {
  expect(scripts.map(([page]) => page)).toContain('docs/api.md');
});

it.each(scripts)('%s, script %d prints the documented output', (_page, _number, code) =>
  expectExampleOutput(code),
);

it('docs/api.md names every export of the package', () => {
  const page = readTextFile('docs/api.md');
  expect(Object.keys(api).filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});

it('the example mode in docs/tuning.md parses and creates a game', () => {
  const tuning = {
    ...JSON.parse(TUNING_SOURCE),
    ...JSON.parse(readCodeBlocks('docs/tuning.md', 'json')[0]),
  };
  const { rules } = parseTuning(JSON.stringify(tuning)).get('meadow')!;
  expect(createGame(rules).snapshot()).toMatchObject({ width: 24, intervalMs: 400 });
});

it('the example record in docs/formats.md passes verifyRecord', () => {
  expect(verifyRecord(readRecord(readCodeBlocks('docs/formats.md', 'json')[0])).cause).toBe('wall');
});

it('the example URL in docs/api.md parses without errors', () => {
  const [search] = findRegexCaptures(readTextFile('docs/api.md'), /`(\?mode=\w+&[^`]+)`/g);
  expect(parseUrlState(search)).toMatchObject({
    selection: { mode: 'nokia', options: { wrap: true } },
    seed: 'abc',
    errorNotices: [],
  });
});

it('docs/tuning.md lists exactly the keys in tuning.json', () => {
  const keys = new Set(Object.values<object>(JSON.parse(TUNING_SOURCE)).flatMap(Object.keys));
  expect(new Set(findRegexCaptures(readTextFile('docs/tuning.md'), /^\| `([\w.]+)`/gm))).toEqual(
    keys,
  );
});

it('docs/testing.md defines the prefix of every rule code that a test cites', () => {
  const citedPrefixes = globSync('tests/**/*.ts').flatMap((file) =>
    findRegexCaptures(readTextFile(file), /\b([A-Z]{1,3})-00\d\b/g),
  );
  const testingPage = readTextFile('docs/testing.md');
  expect(citedPrefixes.filter((prefix) => !testingPage.includes(`\`${prefix}-001\``))).toEqual([]);
  expect(citedPrefixes).toContain('FC');
});

it('every relative link resolves to an existing file', () => {
  const targets = PAGE_PATHS.flatMap((page) =>
    findRegexCaptures(readTextFile(page), /\]\((?!https?:)([^)#]+)/g).map((target) =>
      join(dirname(page), target),
    ),
  );
  expect(targets).toContain(join('docs', 'api.md'));
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
