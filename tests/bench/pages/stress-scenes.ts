// Steps and draws games with long snakes, rivals or a ghost, without a session or the UI.
import { createAutopilot, createGame, createRival, rulesFor } from '../../../src/index.ts';
import { createRenderer } from '../../../src/render/renderer.ts';
import { TWIST_NAMES, TWISTS } from '../../../src/sim/twists/index.ts';
import { THEMES } from '../../../src/theme/themes.ts';

const MOVE_INTERVAL_MS = 100;

/** Creates a driver whose snake follows a Hamiltonian cycle, from `tailIndex` in that cycle. */
function createCycleDriver(sideLength, snakeLength, tailIndex = 0) {
  const cycle = [{ x: 0, y: 0 }];
  for (let y = 0; y < sideLength; y++)
    for (let i = 1; i < sideLength; i++) cycle.push({ x: y % 2 ? sideLength - i : i, y });
  for (let y = sideLength - 1; y > 0; y--) cycle.push({ x: 0, y });
  let headIndex = tailIndex + snakeLength - 1;
  const snake = cycle.slice(tailIndex, headIndex + 1).reverse();
  const game = createGame(rulesFor('garden', { width: sideLength, height: sideLength }), {
    seed: 'lap',
    snake,
  });
  function submitTurns() {
    const [from, to] = [cycle[headIndex % cycle.length], cycle[++headIndex % cycle.length]];
    game.turn(to.x > from.x ? 'right' : to.x < from.x ? 'left' : to.y > from.y ? 'down' : 'up');
  }
  return { game, submitTurns };
}

function createNearlyFullBoardDriver() {
  const game = createGame(rulesFor('garden'), { seed: 'full' });
  const autopilot = createAutopilot(game);
  const submitTurns = () => game.turn(autopilot.next());
  while (game.snapshot().snake.length < 0.95 * game.rules.width * game.rules.height) {
    submitTurns();
    game.step();
  }
  return { game, submitTurns };
}

function createFourRivalDriver() {
  const twists = TWIST_NAMES.filter((name) => !TWISTS[name].isSinglePlayerOnly);
  const rules = rulesFor('garden', { width: 19, height: 19, players: 4, appleCount: 3, twists });
  const game = createGame(rules, { seed: 'four' });
  const rivals = [0, 1, 2, 3].map((player) => createRival(game, { player, strength: 'medium' }));
  return {
    game,
    submitTurns: () => rivals.forEach((rival, player) => game.turn(rival.next(), player)),
  };
}

/** Each factory returns drivers, `{ game, submitTurns }`: the main game's, then any ghost's. */
const SCENE_FACTORIES = {
  nearlyFullBoard: () => [createNearlyFullBoardDriver()],
  fourRivals: () => [createFourRivalDriver()],
  ghostRace: () => [createCycleDriver(30, 400), createCycleDriver(30, 400, 200)],
  largeBoard: () => [createCycleDriver(48, 2250)],
  shortSnake: () => [createCycleDriver(72, 10)],
  longSnake: () => [createCycleDriver(72, 4000)],
  longGhostRace: () => [createCycleDriver(72, 4000), createCycleDriver(72, 4000, 600)],
};

const renderer = createRenderer(document.querySelector('div')!, {
  onInvalidate: () => requestAnimationFrame(stepAndDrawScene),
  onContextLost: () => {},
});
let createDrivers = SCENE_FACTORIES.shortSnake;
let drivers = createDrivers();
let moveIndex = 0;

function loadScene(sceneName) {
  createDrivers = SCENE_FACTORIES[sceneName];
  drivers = createDrivers();
}

function stepAndDrawScene(timestampMs) {
  if (moveIndex !== Math.floor(timestampMs / MOVE_INTERVAL_MS)) {
    moveIndex = Math.floor(timestampMs / MOVE_INTERVAL_MS);
    if (drivers[0].game.status !== 'playing') drivers = createDrivers();
    for (const { game, submitTurns } of drivers) {
      submitTurns();
      game.step();
    }
    renderer.startMoveEffects(drivers[0].game.world);
  }
  const alpha = (timestampMs / MOVE_INTERVAL_MS) % 1;
  const worlds = drivers.map(({ game: { world } }, i) =>
    i === 0 ? { world, alpha } : { world, alpha, skin: 'ghost' as const },
  );
  renderer.draw({ worlds, theme: THEMES.day }, timestampMs);
}

Object.assign(window, { drawFrame: stepAndDrawScene, loadScene });
