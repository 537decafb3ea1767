// `InputError`, valibot schema builders whose messages state their constraints, and the conversion
// of valibot issues to errors.
import * as v from 'valibot';
import type { Constraint, InputErrorCode, InputErrorDetails } from './input-error-types.ts';

/**
 * Joins `subject` and `field` with a dot if `subject` is an identifier (`options.width`), and
 * otherwise with a colon. Returns `field` if `subject` is undefined.
 */
function formatFieldPath(field: string, subject?: string): string {
  if (subject === undefined) return field;
  return `${subject}${/^\w+$/.test(subject) ? '.' : ': '}${truncateText(field)}`;
}

/**
 * A validation error. `message` is for programmers; `formatInputError` in ui formats the text for
 * players.
 */
export class InputError extends Error {
  override name = 'InputError';
  readonly code: InputErrorCode;
  /** The argument's name, or a dotted path inside `details.subject`. */
  readonly field: string;
  /** The rejected value; for a size or count error, the rejected size or count. */
  readonly value: unknown;
  readonly details: InputErrorDetails;

  /** The message is the path of `field`, a space, then `reason`. */
  constructor(
    code: InputErrorCode,
    field: string,
    value: unknown,
    reason: string,
    details: InputErrorDetails = {},
  ) {
    super(`${formatFieldPath(field, details.subject)} ${reason}`, details);
    this.code = code;
    this.field = field;
    this.value = value;
    this.details = details;
  }
}

/**
 * Sets `schema.requirement` to `constraint` and returns `schema`. Valibot copies `requirement` to
 * the schema's issues, where `getIssueConstraint` reads it.
 */
export const attachConstraint = <T extends object>(schema: T, constraint: Constraint): T =>
  Object.assign(schema, { requirement: constraint });

export const createIntegerSchema = (min: number, max: number): v.GenericSchema<number> =>
  attachConstraint(
    v.custom<number>(
      (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
      `must be an integer from ${min} to ${max}`,
    ),
    { type: 'integer', min, max },
  );

export const createNumberSchema = (min: number, max: number): v.GenericSchema<number> =>
  attachConstraint(
    v.custom<number>(
      (value) => typeof value === 'number' && value >= min && value <= max,
      `must be a number from ${min} to ${max}`,
    ),
    { type: 'number', min, max },
  );

export const createEnumSchema = <const T extends readonly (string | number)[]>(
  allowedValues: T,
): v.GenericSchema<T[number]> =>
  attachConstraint(v.picklist(allowedValues, `must be one of ${allowedValues.join(', ')}`), {
    type: 'enum',
    choices: allowedValues,
  });

export const createStringSchema = (maxLength: number): v.GenericSchema<string> =>
  attachConstraint(
    v.custom<string>(
      (value) => typeof value === 'string' && value.length <= maxLength,
      `must be a string of at most ${maxLength} characters`,
    ),
    { type: 'string', maxLength },
  );

export const booleanSchema = attachConstraint(v.boolean('must be a boolean'), { type: 'boolean' });

export const stringSchema = attachConstraint(v.string('must be a string'), { type: 'string' });

/** Truncates `value` to 40 characters plus an ellipsis, to bound the length of an error message. */
export const truncateText = (value: string): string =>
  value.length > 40 ? `${value.slice(0, 40)}…` : value;

/** Formats a `value` of any type for an error message, using valibot's `received` format. */
export const formatReceivedValue = (value: unknown): string =>
  truncateText(v.safeParse(v.never(), value).issues![0].received);

/** Creates the `'invalid-value'` error for an argument that is validated without a schema. */
export const createArgumentError = (field: string, value: unknown, expected: string): InputError =>
  new InputError(
    'invalid-value',
    field,
    value,
    `must be ${expected}; received ${formatReceivedValue(value)}`,
  );

/** Creates a strict object schema, which rejects keys that are not in `entries`. */
export const createObjectSchema = <const T extends v.ObjectEntries>(
  entries: T,
): v.StrictObjectSchema<T, v.ErrorMessage<v.StrictObjectIssue>> =>
  attachConstraint(v.strictObject(entries, 'must be an object'), { type: 'object', entries });

/**
 * Creates a valibot action that, if `isInputValid` returns false for an object, adds an issue on
 * the field `key` with the message from `formatReason`.
 */
export function createCrossFieldValidation<T extends object>(
  key: string,
  constraint: Constraint,
  isInputValid: (input: T) => boolean,
  formatReason: (input: T) => string,
): v.GenericValidation<T> {
  const action = v.rawCheck<T>(({ dataset, addIssue }) => {
    if (!dataset.typed || isInputValid(dataset.value)) return;
    const input = dataset.value;
    const path: [v.UnknownPathItem] = [
      { type: 'unknown', origin: 'value', input, key, value: Reflect.get(input, key) },
    ];
    addIssue({ message: formatReason(input), path });
  });
  return attachConstraint(action, constraint);
}

/**
 * Returns the issue's attached `Constraint`, or one of type `'other'`. Valibot's built-in actions
 * also set `requirement`, to a function, number or RegExp, which has no `type`.
 */
function getIssueConstraint({ requirement, expected, message }: v.GenericIssue): Constraint {
  if (!(requirement as Partial<Constraint> | undefined)?.type) return { type: 'other', message };
  return expected === 'Object' ? { type: 'object' } : (requirement as Constraint);
}

function convertIssueToError(issue: v.GenericIssue, field: string, subject?: string): InputError {
  const lastPathItem = issue.path?.at(-1);
  const value = lastPathItem ? lastPathItem.value : issue.input;
  const constraint = getIssueConstraint(issue);
  const entries = constraint.type === 'object' && constraint.entries;
  if (!entries) {
    const received = issue.message.startsWith('must')
      ? `; received ${formatReceivedValue(value)}`
      : '';
    return new InputError('invalid-value', field, value, issue.message + received, {
      subject,
      constraint,
    });
  }
  if (issue.expected === 'never') {
    const allowed = Object.keys(entries).join(', ');
    const reason = `is an unknown key; expected one of ${allowed}`;
    return new InputError('unknown-field', field, value, reason, { subject, allowed });
  }
  const entry = entries[lastPathItem!.key as string];
  const { message, requirement } = entry as { message?: unknown; requirement?: Constraint };
  const reason = typeof message === 'string' ? `is missing; it ${message}` : 'is missing';
  return new InputError('missing-field', field, value, reason, {
    subject,
    constraint: requirement?.type === 'object' ? undefined : requirement,
  });
}

/**
 * Returns `input` parsed by `schema`, or throws an `InputError` that names `subject` and the
 * invalid field. A `subject` function receives the field's path, or null for the top level.
 */
export function validateInput<T>(
  schema: v.GenericSchema<unknown, T>,
  input: unknown,
  subject: string | ((field: string | null) => string),
): T {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  // A misspelled key causes both an unknown-key and a missing-key issue; the first is more useful.
  const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0];
  const path = v.getDotPath(issue);
  const subjectLabel = typeof subject === 'string' ? subject : subject(path);
  throw path === null
    ? convertIssueToError(issue, subjectLabel)
    : convertIssueToError(issue, path, subjectLabel);
}

/** Returns whether `a` and `b` serialize to the same JSON. Key order is significant. */
export const isJsonEqual = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b);
