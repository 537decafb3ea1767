import { InputError } from '../sim/validation.ts';
import type { InputErrorCode } from '../sim/input-error-types.ts';

/**
 * Parses `text`, ignoring a byte-order mark (`trim` removes it). On a syntax error, throws an
 * `InputError` for `field` with the code from `getErrorCode`.
 */
export function parseJson(
  text: string,
  field: string,
  getErrorCode: () => InputErrorCode,
): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    const reason = `is not valid JSON: ${(error as SyntaxError).message}`;
    throw new InputError(getErrorCode(), field, text, reason, { cause: error });
  }
}
