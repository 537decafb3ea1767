// Parser for hand-written JSON. Reports the line and cause of an error, and rejects duplicate keys.
import { printParseErrorCode, visit } from 'jsonc-parser';
import { truncateText, InputError } from '../sim/validation.ts';
import type { InputErrorCode, InputErrorDetails } from '../sim/input-error-types.ts';

const PARSE_ERROR_MESSAGES: Partial<Record<string, string>> = {
  InvalidSymbol: 'strings require double quotes, and decimals a leading digit',
  InvalidNumberFormat: 'invalid number format',
  UnexpectedEndOfNumber: 'incomplete number',
  InvalidCommentToken: 'comments are not allowed',
  UnexpectedEndOfString: 'unterminated string',
  PropertyNameExpected: 'expected a double-quoted key; check for a trailing comma',
  ValueExpected: 'expected a value; check for a trailing comma',
  ColonExpected: "expected ':'",
  CommaExpected: "expected ','",
  CloseBraceExpected: "expected '}'",
  CloseBracketExpected: "expected ']'",
  EndOfFileExpected: 'expected end of input',
};

/** Exceeds the depth of any valid file, and prevents a stack overflow in the recursive parser. */
const MAX_NESTING_DEPTH = 16;

export class JsonSyntaxError extends InputError {
  /** 1-based line number. */
  readonly line: number;

  constructor(
    code: InputErrorCode,
    sourceName: string,
    line: number,
    value: unknown,
    reason: string,
    details?: InputErrorDetails,
  ) {
    super(code, sourceName, value, `line ${line}: ${reason}`, details);
    this.line = line;
  }
}

export function parseStrictJson(source: string, sourceName: string): unknown {
  const text = source.replace(/^\uFEFF/, '');
  const keysByDepth: Set<string>[] = [];
  function throwSyntaxError(
    code: InputErrorCode,
    line: number,
    value: unknown,
    reason: string,
    details?: InputErrorDetails,
  ): never {
    throw new JsonSyntaxError(code, sourceName, line + 1, value, reason, details);
  }
  if (!text.trim())
    throwSyntaxError('json-empty', 0, text, 'input is empty; expected a JSON value');
  function enterContainer(_offset: number, _length: number, line: number): void {
    if (keysByDepth.push(new Set()) > MAX_NESTING_DEPTH) {
      const reason = `nesting depth ${keysByDepth.length} must be <= ${MAX_NESTING_DEPTH}`;
      throwSyntaxError('json-too-deep', line, keysByDepth.length, reason, {
        limit: MAX_NESTING_DEPTH,
      });
    }
  }
  const exitContainer = (): void => void keysByDepth.pop();
  visit(
    text,
    {
      onObjectBegin: enterContainer,
      onArrayBegin: enterContainer,
      onObjectEnd: exitContainer,
      onArrayEnd: exitContainer,
      onObjectProperty(key, _offset, _length, line) {
        const keys = keysByDepth.at(-1)!;
        if (keys.has(key))
          throwSyntaxError('json-duplicate-key', line, key, `duplicate key "${truncateText(key)}"`);
        keys.add(key);
      },
      onError(code, offset, length, line) {
        const token = truncateText(
          text
            .slice(offset)
            .split(/[\r\n]/, 1)[0]
            .slice(0, length),
        );
        const syntaxError = printParseErrorCode(code);
        const message = PARSE_ERROR_MESSAGES[syntaxError] ?? syntaxError;
        const reason = `JSON syntax error at ${token || 'end of input'}: ${message}`;
        throwSyntaxError('json-syntax', line, token, reason, { syntaxError });
      },
    },
    { disallowComments: true },
  );
  return JSON.parse(text);
}
