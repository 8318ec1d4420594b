import * as acorn from 'acorn';
import jsx from 'acorn-jsx';
import { matchEnd } from '../base/match.ts';
import { once } from '../base/memo.ts';

export interface ScriptFault {
  /** How much of the text was read. */
  readonly reached: number;
  readonly cause: string;
}

/** Thrown for JavaScript that is too deep or too slow to read, whether or not it is valid. */
export class TooMuchScript extends Error {}

const OPTIONS: acorn.Options = { ecmaVersion: 'latest', sourceType: 'module', preserveParens: true };
const MAX_DEPTH = 600;
/** Every cycle of calls in acorn passes through one of these. */
const RECURSIVE =
  'parseStatement parseMaybeAssign parseMaybeUnary parseExprOp parseExprAtom parseBindingAtom jsx_parseElementAt regexp_disjunction regexp_classContents';
const BLANKS_AND_COMMENTS = /(?:\s+|\/\*[^]*?\*\/|\/\/.*)?/y;

type Method = (this: { depth?: number }, ...parameters: unknown[]) => unknown;

/** Stops well short of the stack's end: V8 aborts if it has to compile a regular expression there. */
const boundedParser = once(() => {
  const parser = acorn.Parser.extend(jsx());
  const methods = parser.prototype as unknown as Record<string, Method>;
  for (const name of RECURSIVE.split(' ')) {
    const method = methods[name] as Method;
    methods[name] = function bounded(...parameters) {
      if ((this.depth = (this.depth ?? 0) + 1) > MAX_DEPTH) throw new TooMuchScript();
      const result = method.apply(this, parameters);
      this.depth--;
      return result;
    };
  }
  return parser;
});

function faultOf(error: unknown, text: string): ScriptFault {
  if (!(error instanceof SyntaxError)) throw error;
  const cause = error.message.replace(/ \(\d+:\d+\)$/, '');
  const isUnfinished = /^Unterminated (?:comment|template|JSX)/.test(cause);
  return {
    reached: isUnfinished ? text.length : (error as SyntaxError & { raisedAt: number }).raisedAt,
    cause,
  };
}

export function skipComments(text: string, at: number): number {
  let end = at;
  for (let next; (next = matchEnd(BLANKS_AND_COMMENTS, text, end)) > end;) end = next;
  return end;
}

/** The offset of the `}` that ends the expression with which the text starts. */
export function expressionEnd(text: string): number | ScriptFault {
  try {
    const end = skipComments(text, boundedParser().parseExpressionAt(text, 0, OPTIONS).end);
    return text[end] === '}' ? end : { reached: end, cause: 'Expected `}` after the expression' };
  } catch (error) {
    return faultOf(error, text);
  }
}

export function moduleFault(text: string): ScriptFault | undefined {
  try {
    boundedParser().parse(text, OPTIONS);
    return undefined;
  } catch (error) {
    const fault = faultOf(error, text);
    // Another block of the file may define it.
    return /^Export .* is not defined/.test(fault.cause) ? undefined : fault;
  }
}
