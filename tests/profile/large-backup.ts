// Generates the backup of a heavily used ten-year profile. The rules are valid; the records are
// synthetic but realistic in size, because simulating 16,000 games would take minutes.
import { dailyFor } from '../../src/content/daily.ts';
import { addDays, DAY_MS, getEpochDay } from '../../src/content/daily-dates.ts';
import { MODE_NAMES, rulesFor } from '../../src/content/modes.ts';
import { createRandomStream } from '../../src/sim/random.ts';
import { getActiveRules } from '../../src/sim/rules.ts';

export const DAY_COUNT = 3650;
const ATTEMPTS_PER_DAILY = 3;
export const TABLE_COUNT = 500;
export const UNFINISHED_RUN_COUNT = 300;
export const SCORE_COUNT = DAY_COUNT * ATTEMPTS_PER_DAILY + TABLE_COUNT * 10;

const FIRST_DATE = '2017-01-06';

export function generateTenYearBackup() {
  const random = createRandomStream('ten years', 'profile');
  const generateRandomInteger = (upperBound) => Math.floor(random() * upperBound);
  const generateId = () =>
    (2 ** 32 + generateRandomInteger(2 ** 32)).toString(36).repeat(2).slice(0, 13);
  const generateTimestamp = (dayIndex) =>
    (getEpochDay(FIRST_DATE) + dayIndex) * DAY_MS + generateRandomInteger(DAY_MS);

  function generateReplay(appleCount, status) {
    const moves = appleCount * 13 + generateRandomInteger(100);
    const [score, length, timeUs] = [appleCount, appleCount + 3, moves * 145_000];
    const end = { status, cause: status === 'lost' ? 'body' : null, moves, score, length, timeUs };
    return { turns: '3U4L2DR5D2R'.repeat(moves / 17), others: [], boostDrops: [], queued: [], end };
  }

  function generateScore(replay, seed, date) {
    const { score, length, moves, timeUs, status } = replay.end;
    const id = [generateId(), moves.toString(36), score.toString(36)].join('-');
    const splitsUs = [25, 50, 100]
      .filter((splitAppleCount) => splitAppleCount <= score)
      .map((splitAppleCount) => splitAppleCount * 1_885_000 + generateRandomInteger(1000) * 1000);
    return {
      id,
      date,
      score,
      length,
      moves,
      timeUs,
      won: status === 'won',
      splitsUs,
      seed,
      replay,
    };
  }

  const dailyTables = Array.from({ length: DAY_COUNT }, (_, dayIndex) => {
    const { rules, seed } = dailyFor(addDays(FIRST_DATE, dayIndex));
    const scores = Array.from({ length: ATTEMPTS_PER_DAILY }, () =>
      generateScore(generateReplay(25, 'won'), seed, generateTimestamp(dayIndex)),
    );
    return { rules: getActiveRules(rules), seed, scores };
  });

  // Index 0 uses the default rules, so that the game shown on page load has a full score table.
  const modeTables = Array.from({ length: TABLE_COUNT }, (_, i) => {
    const size = { width: 10 + (i % 25), height: 10 + Math.floor(i / 25), wrap: true };
    const rules = i === 0 ? rulesFor() : rulesFor(MODE_NAMES[i % MODE_NAMES.length], size);
    const scores = Array.from({ length: 10 }, () =>
      generateScore(
        generateReplay(30 + generateRandomInteger(90), 'lost'),
        generateId(),
        generateTimestamp(generateRandomInteger(DAY_COUNT)),
      ),
    );
    return { rules: getActiveRules(rules), seed: null, scores };
  });

  const runs = modeTables.slice(1, 1 + UNFINISHED_RUN_COUNT).map(({ rules }) => ({
    id: generateId(),
    date: generateTimestamp(generateRandomInteger(DAY_COUNT)),
    ranking: 'ordinary',
    challenge: { challenge: null, match: null, day: FIRST_DATE },
    record: {
      format: 'garden-snake',
      version: 2,
      rules,
      seed: generateId(),
      ...generateReplay(1 + generateRandomInteger(60), 'playing'),
    },
    ghost: null,
  }));

  return JSON.stringify({
    format: 'garden-snake-backup',
    version: 1,
    settings: {},
    wins: dailyTables.map(({ seed }) => ({
      seed,
      stars: 1 + generateRandomInteger(3),
      moves: 325,
      onTime: true,
    })),
    versus: [],
    drafts: [],
    runs,
    tables: [...dailyTables, ...modeTables],
  });
}
