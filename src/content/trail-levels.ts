// The Trail's level files by garden id. Node has no glob import, so each file is listed explicitly.
import aviary from './trail/aviary.json' with { type: 'json' };
import beetleBank from './trail/beetle-bank.json' with { type: 'json' };
import bramblePatch from './trail/bramble-patch.json' with { type: 'json' };
import butterfly from './trail/butterfly.json' with { type: 'json' };
import clover from './trail/clover.json' with { type: 'json' };
import figureOfEight from './trail/figure-of-eight.json' with { type: 'json' };
import firstSteps from './trail/first-steps.json' with { type: 'json' };
import headGardener from './trail/head-gardener.json' with { type: 'json' };
import hedgeMaze from './trail/hedge-maze.json' with { type: 'json' };
import hourglass from './trail/hourglass.json' with { type: 'json' };
import islands from './trail/islands.json' with { type: 'json' };
import keyhole from './trail/keyhole.json' with { type: 'json' };
import knotGarden from './trail/knot-garden.json' with { type: 'json' };
import molehills from './trail/molehills.json' with { type: 'json' };
import overTheFence from './trail/over-the-fence.json' with { type: 'json' };
import pondsEdge from './trail/ponds-edge.json' with { type: 'json' };
import rabbitWarren from './trail/rabbit-warren.json' with { type: 'json' };
import reflectingPool from './trail/reflecting-pool.json' with { type: 'json' };
import snailShell from './trail/snail-shell.json' with { type: 'json' };
import steppingStones from './trail/stepping-stones.json' with { type: 'json' };
import sundayStroll from './trail/sunday-stroll.json' with { type: 'json' };
import sundial from './trail/sundial.json' with { type: 'json' };
import twinLawns from './trail/twin-lawns.json' with { type: 'json' };
import vegetableRows from './trail/vegetable-rows.json' with { type: 'json' };
import walledGarden from './trail/walled-garden.json' with { type: 'json' };
import weeds from './trail/weeds.json' with { type: 'json' };
import windfall from './trail/windfall.json' with { type: 'json' };
import windowBox from './trail/window-box.json' with { type: 'json' };

export const TRAIL_LEVELS = {
  aviary,
  'beetle-bank': beetleBank,
  'bramble-patch': bramblePatch,
  butterfly,
  clover,
  'figure-of-eight': figureOfEight,
  'first-steps': firstSteps,
  'head-gardener': headGardener,
  'hedge-maze': hedgeMaze,
  hourglass,
  islands,
  keyhole,
  'knot-garden': knotGarden,
  molehills,
  'over-the-fence': overTheFence,
  'ponds-edge': pondsEdge,
  'rabbit-warren': rabbitWarren,
  'reflecting-pool': reflectingPool,
  'snail-shell': snailShell,
  'stepping-stones': steppingStones,
  'sunday-stroll': sundayStroll,
  sundial,
  'twin-lawns': twinLawns,
  'vegetable-rows': vegetableRows,
  'walled-garden': walledGarden,
  weeds,
  windfall,
  'window-box': windowBox,
};
