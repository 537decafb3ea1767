// Default key bindings, binding lookup and conflict detection. Keys are identified by physical
// position (`KeyboardEvent.code`).
import type { Direction } from '../../sim/directions.ts';

/** Ordered to match the keys W, A, S, D. */
export const STEERING_DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
const KEY_COMMANDS = ['pause', 'again', 'restart', 'ending', 'mute'] as const;
export const KEY_SET_INDICES = [0, 1, 2] as const;

export type KeyAction = Direction | (typeof KEY_COMMANDS)[number];
export type KeySetIndex = (typeof KEY_SET_INDICES)[number];
/** The target of a key binding: an action, or a direction in one of the Versus key sets. */
export type BindingName = KeyAction | `${Direction}${KeySetIndex}`;
export type KeyBindingMap = Record<BindingName, string[]>;

export const KEY_ACTIONS: readonly KeyAction[] = [...STEERING_DIRECTIONS, ...KEY_COMMANDS];

export const DEFAULT_KEY_BINDINGS: KeyBindingMap = {
  up: ['ArrowUp', 'KeyW'],
  left: ['ArrowLeft', 'KeyA'],
  down: ['ArrowDown', 'KeyS'],
  right: ['ArrowRight', 'KeyD'],
  pause: ['Space', 'Escape'],
  again: ['Enter', 'NumpadEnter'],
  restart: ['KeyR'],
  ending: ['KeyV'],
  mute: ['KeyM'],
  up0: ['ArrowUp'],
  left0: ['ArrowLeft'],
  down0: ['ArrowDown'],
  right0: ['ArrowRight'],
  up1: ['KeyW'],
  left1: ['KeyA'],
  down1: ['KeyS'],
  right1: ['KeyD'],
  up2: ['KeyI'],
  left2: ['KeyJ'],
  down2: ['KeyK'],
  right2: ['KeyL'],
};

export const BINDING_NAMES = Object.keys(DEFAULT_KEY_BINDINGS) as BindingName[];

export const DEV_OVERLAY_KEY_CODE = 'Backquote';

const isSoloSteeringBinding = (bindingName: BindingName): boolean =>
  STEERING_DIRECTIONS.some((direction) => direction === bindingName);
const isVersusSteeringBinding = (bindingName: BindingName): boolean =>
  !KEY_ACTIONS.some((action) => action === bindingName);

/**
 * Returns a binding other than `bindingName` that uses `code`, or undefined. Solo and Versus
 * steering bindings do not conflict, because they are never active together.
 */
export const findConflictingBinding = (
  bindings: Partial<KeyBindingMap>,
  bindingName: BindingName,
  code: string,
): BindingName | undefined =>
  BINDING_NAMES.find(
    (otherName) =>
      otherName !== bindingName &&
      !(isSoloSteeringBinding(bindingName) && isVersusSteeringBinding(otherName)) &&
      !(isVersusSteeringBinding(bindingName) && isSoloSteeringBinding(otherName)) &&
      bindings[otherName]?.includes(code),
  );

/**
 * Returns `overrides` plus the default for each other binding, omitting default key codes that
 * conflict with `overrides`.
 */
export const applyDefaultBindings = (overrides: Partial<KeyBindingMap>): KeyBindingMap =>
  Object.fromEntries(
    BINDING_NAMES.map((bindingName) => [
      bindingName,
      overrides[bindingName] ??
        DEFAULT_KEY_BINDINGS[bindingName].filter(
          (code) => !findConflictingBinding(overrides, bindingName, code),
        ),
    ]),
  ) as KeyBindingMap;

export const findKeyAction = (bindings: KeyBindingMap, code: string): KeyAction | undefined =>
  KEY_ACTIONS.find((action) => bindings[action].includes(code));

export function findVersusBinding(
  bindings: KeyBindingMap,
  code: string,
): { keySetIndex: KeySetIndex; direction: Direction } | undefined {
  return KEY_SET_INDICES.flatMap((keySetIndex) =>
    STEERING_DIRECTIONS.map((direction) => ({ keySetIndex, direction })),
  ).find(({ keySetIndex, direction }) => bindings[`${direction}${keySetIndex}`].includes(code));
}

/**
 * Returns the primary key codes of key set `keySetIndex`, in `STEERING_DIRECTIONS` order; `''` for
 * an unbound direction.
 */
export const getVersusKeyCodes = (bindings: KeyBindingMap, keySetIndex: KeySetIndex): string[] =>
  STEERING_DIRECTIONS.map((direction) => bindings[`${direction}${keySetIndex}`].at(0) ?? '');
