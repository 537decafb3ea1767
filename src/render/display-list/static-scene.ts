// Renders a board described as plain data, with no `World`, for twist and level thumbnails.
import { DX, DY, type Cell, type DirectionId } from '../../sim/directions.ts';
import type { Board } from '../../sim/grid.ts';
import { HEAD_SYMBOLS } from '../../sim/level.ts';
import type { SkinName } from '../../theme/skins.ts';
import type { FaceExpression } from '../sprites/snake-head-sprites.ts';
import { addSprite, type DisplayList, type LayerName, type Transform } from './display-list.ts';
import { renderGround } from '../systems/ground-system.ts';
import type { SpriteDefinition } from '../sprites/sprite-definition.ts';
import { renderSnakeBody } from './snake-body.ts';
import { renderSnakeHead } from './snake-head.ts';
import { createPolyline, type PolylineVertex } from '../geometry/snake-polyline.ts';

export interface StaticSnake extends Cell {
  /** Entry direction of each cell as a `HEAD_SYMBOLS` character, head first, such as `>>^`. */
  readonly entryArrows: string;
  readonly skin?: SkinName;
  readonly expression?: FaceExpression;
  /** Overrides the position of the vertex at `vertexIndex`, to depict a move through a portal. */
  readonly portalJump?: Cell & { readonly vertexIndex: number };
}

export interface StaticScene {
  readonly hedges?: readonly Cell[];
  readonly snakes?: readonly StaticSnake[];
  /** Arguments for `addSprite`. The layer defaults to `'items'`. */
  readonly sprites?: readonly (readonly [SpriteDefinition, Transform, LayerName?])[];
}

function createStaticSnakeVertices(
  { width, height, wrap }: Board,
  snake: StaticSnake,
): PolylineVertex[] {
  let { x, y } = snake;
  return Array.from(snake.entryArrows, (arrow, i) => {
    const entryDirection: DirectionId = HEAD_SYMBOLS.indexOf(arrow);
    if (snake.portalJump?.vertexIndex === i) ({ x, y } = snake.portalJump);
    const vertex = wrap
      ? { x: (x + width) % width, y: (y + height) % height, entryDirection }
      : { x, y, entryDirection };
    [x, y] = [vertex.x - DX[entryDirection], vertex.y - DY[entryDirection]];
    return vertex;
  });
}

export function renderStaticSnake(list: DisplayList, snake: StaticSnake): void {
  const { board } = list.layout;
  const polyline = createPolyline(board, createStaticSnakeVertices(board, snake));
  const geometry = { polyline, skin: snake.skin ?? 'blue', alpha: 1 };
  renderSnakeBody(list, geometry);
  renderSnakeHead(list, geometry, {
    heading: polyline.vertices[0].entryDirection,
    expression: snake.expression,
  });
}

export function renderStaticScene(list: DisplayList, staticScene: StaticScene): void {
  const { hedges = [], snakes = [], sprites = [] } = staticScene;
  renderGround(list, { hedges, rocks: [] });
  for (const snake of snakes) renderStaticSnake(list, snake);
  for (const [definition, transform, layer = 'items'] of sprites)
    addSprite(list, layer, definition, transform);
}
