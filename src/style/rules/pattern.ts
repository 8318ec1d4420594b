import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { RE2JS, RE2JSException } from 're2js';
import { at, GateError, type Message } from '../../base/message.ts';
import type { Span } from '../../base/span.ts';
import { cluesOf, mayBeEmpty, pathsThrough, withCap } from './pattern-shape.ts';

export interface Match extends Span {
  /** The whole match, and then each group. */
  readonly groups: readonly (string | undefined)[];
}

/** A `/pattern/` whose search takes time in proportion to the text. */
export interface Pattern {
  readonly find: (text: string) => Match[];
  /** Text without any of these has no match. */
  readonly clues: readonly string[] | undefined;
}

const WRITTEN = /^\/(.*)\/([a-z]*)$/s;
/** No term is longer, so no repetition need go further. */
const LONGEST_MATCH = 256;
/** Lower caps on repetition, for a pattern that RE2 cannot run. */
const LOWER_CAPS = [32, 8];
/** The paths that JavaScript's engine may have to try at each character. */
const MOST_PATHS = 10_000;
const WINDOW = 1024;

/** JavaScript's own engine, where it has few enough paths to try. */
function boundedSearch(tree: AST.Pattern, flags: string, cap: number): Pattern['find'] | undefined {
  if (!(pathsThrough(tree, cap) <= MOST_PATHS)) return undefined;
  const pattern = new RegExp(withCap(tree, cap), `${flags}g`);
  return (text) =>
    Array.from(text.matchAll(pattern), (groups) => ({
      start: groups.index,
      end: groups.index + groups[0].length,
      groups,
    }));
}

/** RE2 finds one match in linear time, but may read to the end for each. So it is given a window at a time. */
function re2Search(native: RegExp): Pattern['find'] | undefined {
  let pattern: RE2JS;
  try {
    pattern = RE2JS.compile(
      RE2JS.translateRegExp(native),
      /\(\?<[=!]/.test(native.source) ? RE2JS.LOOKBEHINDS : 0,
    );
  } catch (error) {
    if (error instanceof RE2JSException) return undefined;
    throw error;
  }
  return (text) => {
    const spans: Match[] = [];
    for (let from = 0; from < text.length; from = Math.max(from + WINDOW, spans.at(-1)?.end ?? 0)) {
      const offset = Math.max(0, from - LONGEST_MATCH);
      const matcher = pattern.matcher(text.slice(offset, from + WINDOW + LONGEST_MATCH));
      for (let found = matcher.find(from - offset); found; found = matcher.find()) {
        const [start, end] = [offset + matcher.start(), offset + matcher.end()];
        if (start >= from + WINDOW) break;
        const groups = Array.from(
          { length: matcher.groupCount() + 1 },
          (_, group) => matcher.group(group) ?? undefined,
        );
        if (end - start <= LONGEST_MATCH) spans.push({ start, end, groups });
      }
    }
    return spans;
  };
}

export function matchesWhole({ find }: Pattern, word: string): boolean {
  return find(word).some(({ start, end }) => end - start === word.length);
}

/** Undefined for a plain word. Throws a `GateError` for a pattern that is invalid, empty or too slow. */
export function patternOf(written: string, origin: string): Pattern | undefined {
  const [, source, writtenFlags = ''] = WRITTEN.exec(written) ?? [];
  if (source === undefined) return undefined;
  const refusal = ({ en, ko }: Message, cause?: unknown): GateError =>
    new GateError(at(origin, { en: `${written} ${en}`, ko: `${written} ${ko}` }), { cause });
  const needsUnicode = /\\(?:[pP]|u)\{/.test(source) && !/[uv]/.test(writtenFlags);
  const flags = `${writtenFlags.replace(/[gy]/g, '')}${needsUnicode ? 'u' : ''}`;
  let native: RegExp;
  let tree: AST.Pattern;
  try {
    native = new RegExp(source, flags);
    const mode = { unicode: flags.includes('u'), unicodeSets: flags.includes('v') };
    tree = new RegExpParser().parsePattern(source, 0, source.length, mode);
  } catch (cause) {
    if (!(cause instanceof SyntaxError || cause instanceof RangeError)) throw cause;
    const detail = cause.message.split(': ').at(-1);
    throw refusal(
      { en: `is not a valid pattern (${detail})`, ko: `패턴이 올바르지 않습니다(${detail})` },
      cause,
    );
  }
  if (mayBeEmpty(tree)) {
    throw refusal({
      en: 'matches empty text; make it need at least one character',
      ko: '패턴은 빈 문자열과도 일치합니다. 한 글자 이상과 일치하도록 고치세요',
    });
  }
  let find = boundedSearch(tree, flags, LONGEST_MATCH) ?? re2Search(native);
  for (const cap of LOWER_CAPS) find ??= boundedSearch(tree, flags, cap);
  if (find) return { find, clues: cluesOf(tree) };
  throw refusal({
    en: 'could take too long; repeat less in it, or leave out its lookahead or backreference',
    ko: '패턴은 검사에 너무 오래 걸릴 수 있습니다. 반복을 줄이거나 전방 탐색 또는 역참조를 빼세요',
  });
}
