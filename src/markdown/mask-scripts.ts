import { matchAt, matchEnd } from '../base/match.ts';
import { once } from '../base/memo.ts';
import { frontMatterOf } from './front-matter.ts';
import { expressionEnd, moduleFault, skipComments, TooMuchScript } from './javascript.ts';

/** Where JavaScript seemed to start but was not valid. Only the tree can tell whether MDX would expect any there. */
export interface Suspect {
  readonly start: number;
  readonly cause: string;
}

export interface Masked {
  /** As long as the source, with every construct at its own offset. */
  readonly text: string;
  readonly suspects: readonly Suspect[];
}

/** A fence, a run of backticks, a brace, module code, or what hides a brace: an escape or an attribute's string. */
const SIGN = /`+|~{3,}|\{|^(?:import|export) |\\[\\`{]|=(?<=\w=)"[^"\r\n]{0,2000}"/gm;
const STARTS_LINE = /(?<=^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+){0,9})(?:`{3,}(?!.*`)|~{3})/my;
const FENCE_CLOSER = /^[ \t>]*(`{3,}|~{3,})[ \t]*$/gm;
const TICKS_OR_BLANK_LINE = /`+|(?:\r\n?|\n)[ \t]*[\r\n]/g;
const LONGEST_CODE_SPAN = 5000;
const BLANK_LINE = /(?:\r\n|\r(?!\n)|\n)[ \t]*(?:[\r\n]|$)|$/g;
const QUOTE_MARKS = /^[ \t]*>[ \t>]*/gm;
const IN_QUOTE = /(?<=^[ \t]*>.{0,1000})/my;
/** Most scripts are of these kinds, which need no parser. */
const PLAIN_VALUE = /(?:[1-9]\d*|true|false|"[^"\\\r\n]*"|'[^'\\\r\n]*')(?=\})/y;
const PLAIN_IMPORT =
  /import (?:[A-Z]\w*|\{ ?[A-Z]\w*(?:, [A-Z]\w*)* ?\}) from (?:'[^'\\\r\n]*'|"[^"\\\r\n]*");?(?:\r?\n|$)/y;
const EMPTY_MODULE = "import ''";
/** Characters that may be read in vain, beyond the length of the file. */
const SPARE_EFFORT = 2_000_000;
const COST_OF_FAULT = 200;

function inert(text: string): string {
  return text.replaceAll('{', '%').replace(/(^|[\r\n\uFEFF])(?:i(?=mport)|e(?=xport))/g, '$1X');
}

/**
 * Takes all JavaScript out of MDX. satteri reads it in native code, where a deep, unfinished or ambiguous script
 * ends the process or never returns. Whatever this takes for code or text is made inert too, so a wrong guess
 * can cost a wrong tree but lets no script through.
 */
export function maskScripts(source: string, heedsFences: boolean): Masked {
  const suspects: Suspect[] = [];
  const unquoted = once(() => source.replace(QUOTE_MARKS, (marks) => ' '.repeat(marks.length)));
  let effortLeft = source.length + SPARE_EFFORT;

  function waste(effort: number): void {
    if ((effortLeft -= effort) < 0) throw new TooMuchScript();
  }

  function expressionStub(start: number): string | undefined {
    const text = matchEnd(IN_QUOTE, source, start) < 0 ? source : unquoted();
    const first = skipComments(text, start + 1);
    const stub = (body: string, close: number): string => `{${body.padEnd(close - start - 1)}}`;
    if (text[first] === '}') return stub('', first);
    const plainEnd = matchEnd(PLAIN_VALUE, text, first);
    if (plainEnd >= 0) return stub('0', plainEnd);
    const dots = text.startsWith('...', first) ? '...' : '';
    const end = expressionEnd(text.slice(first + dots.length));
    if (typeof end === 'number') return stub(`${dots}0`, first + dots.length + end);
    waste(first - start + end.reached + COST_OF_FAULT);
    suspects.push({ start, cause: end.cause });
    return undefined;
  }

  /** A block runs to a blank line, and on over further ones while it is unfinished. */
  function moduleStub(start: number): string | undefined {
    for (let from = start; ;) {
      const end = matchAt(BLANK_LINE, source, from)?.index ?? source.length;
      const block = source.slice(start, end);
      let plainEnd = 0;
      for (let next; (next = matchEnd(PLAIN_IMPORT, block, plainEnd)) >= 0;) plainEnd = next;
      const fault = plainEnd === block.length ? undefined : moduleFault(block);
      if (!fault) return block.length < EMPTY_MODULE.length ? undefined : EMPTY_MODULE.padEnd(block.length);
      waste(block.length + COST_OF_FAULT);
      from = matchEnd(/\s*/y, source, end);
      if (fault.reached >= block.length && from < source.length) continue;
      suspects.push({ start, cause: fault.cause });
      return undefined;
    }
  }

  let text = '';
  let at = frontMatterOf(source).end;
  for (let sign; (sign = matchAt(SIGN, source, at));) {
    const { 0: found, index } = sign;
    at = index + found.length;
    if (found.length >= 3 && /^[`~]/.test(found) && matchEnd(STARTS_LINE, source, index) >= 0) {
      if (heedsFences) at = fenceEnd(source, found, at);
    } else if (found.startsWith('`')) at = codeSpanEnd(source, found, at);
    const stub = found === '{' ? expressionStub(index) : /^[ie]/.test(found) ? moduleStub(index) : undefined;
    if (stub === undefined) continue;
    text += inert(source.slice(text.length, index)) + stub;
    at = text.length;
  }
  return { text: text + inert(source.slice(text.length)), suspects };
}

function fenceEnd(source: string, fence: string, from: number): number {
  for (let closer = matchAt(FENCE_CLOSER, source, from); closer; closer = FENCE_CLOSER.exec(source))
    if (closer[1]?.startsWith(fence)) return FENCE_CLOSER.lastIndex;
  return source.length;
}

/** Or `from`, if the backticks open none. */
function codeSpanEnd(source: string, ticks: string, from: number): number {
  const reach = source.slice(from, from + LONGEST_CODE_SPAN);
  for (let at = 0, next; (next = matchAt(TICKS_OR_BLANK_LINE, reach, at)?.[0])?.startsWith('`');) {
    at = TICKS_OR_BLANK_LINE.lastIndex;
    if (next === ticks) return from + at;
  }
  return from;
}
