// Converts between an object's field names in memory and its keys in storage. Stored keys are a
// contract with other releases, so a renamed field keeps its stored key through a key map.

/** Maps a field name of `Value` to its key in `Stored`, for the fields whose names differ. */
export type KeyMap<Value, Stored> = Partial<Record<keyof Value, keyof Stored>>;

type KeyNames = Readonly<Record<string, string>>;
type Inverted<Names extends KeyNames> = { [Key in keyof Names & string as Names[Key]]: Key };

/** `T` with each key that is in `Names` replaced by `Names[key]`. */
export type Renamed<T, Names> = {
  [Key in keyof T as Key extends keyof Names ? Names[Key] & string : Key]: T[Key];
};

function renameKeys(source: object, names: [from: string, to: string][]): unknown {
  const newKeys = new Map(names);
  return Object.fromEntries(
    Object.entries(source).map(([key, value]) => [newKeys.get(key) ?? key, value]),
  );
}

/**
 * Returns a shallow copy of `value` with field names replaced by stored keys from `keyMap`.
 * Preserves key order.
 */
export const encodeKeys = <T extends object, Names extends KeyNames>(
  value: T,
  keyMap: Names,
): Renamed<T, Names> => renameKeys(value, Object.entries(keyMap)) as Renamed<T, Names>;

/**
 * Returns a shallow copy of `stored` with stored keys replaced by field names from `keyMap`.
 * Preserves key order.
 */
export const decodeKeys = <T extends object, Names extends KeyNames>(
  stored: T,
  keyMap: Names,
): Renamed<T, Inverted<Names>> =>
  renameKeys(
    stored,
    Object.entries(keyMap).map(([field, storedKey]) => [storedKey, field]),
  ) as Renamed<T, Inverted<Names>>;
