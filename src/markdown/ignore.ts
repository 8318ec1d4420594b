import { englishKey } from '../base/english-key.ts';
import { lastAtMost } from '../base/sorted.ts';
import type { Span } from '../base/span.ts';
import { lineIndex } from './lines.ts';

const DIRECTIVE = /^[\s*-]*gate-ignore-(line|next-line|start|end|file)(?![\w-])([^]*)/i;
const LONE_DIRECTIVE = /^[\s>]*(?:(?:<!--|\{\s*\/\*)\s*gate-ignore-next-line[^>}]*[>}]\s*)?$/i;
/** The first line of what `gate terms` prints. It lists wrong forms on purpose, so it is neither checked nor counted. */
export const STYLE_SHEET = '<!-- gate-ignore-file -- style sheet -->';
const EVERY_WORD = '';
const LONGEST_PHRASE = 4;

/** Reads the `gate-ignore-*` directives among a file's comments, and tells whether a word, by any of its spellings, is silenced at an offset. */
export function ignoredBy(
  source: string,
  comments: readonly Span[],
): (offset: number, spellings: readonly string[]) => boolean {
  const directives = comments.flatMap((comment) => {
    const [, scope, words = ''] = DIRECTIVE.exec(source.slice(comment.start, comment.end)) ?? [];
    return scope === undefined ? [] : [{ ...comment, scope: scope.toLowerCase(), keys: keysOf(words) }];
  });
  if (directives.length === 0) return () => false;

  const { pointAt, lineText } = lineIndex(source);
  const lastLine = pointAt(source.length).line;
  const wholeFile = new Set<string>();
  const lines = new Set<string>();
  /** For each word, the offsets at which it is in turn silenced and heard again. */
  const switches = new Map<string, number[]>();
  const open = new Set<string>();
  const toggle = (key: string, offset: number): void => {
    if (!open.delete(key)) open.add(key);
    switches
      .set(key, switches.get(key) ?? [])
      .get(key)
      ?.push(offset);
  };
  let nextLine = 0;
  for (const { start, end, scope, keys } of directives) {
    if (scope === 'next-line' && nextLine <= pointAt(end).line) {
      // Formatters put a blank line after a comment.
      nextLine = pointAt(end).line + 1;
      while (nextLine < lastLine && LONE_DIRECTIVE.test(lineText(nextLine))) nextLine++;
    }
    for (const key of scope === 'end' && keys[0] === EVERY_WORD ? [...open] : keys) {
      if (scope === 'file') wholeFile.add(key);
      else if (scope === 'line') lines.add(`${pointAt(start).line} ${key}`);
      else if (scope === 'next-line') lines.add(`${nextLine} ${key}`);
      else if (open.has(key) === (scope === 'end')) toggle(key, start);
    }
  }
  return (offset, spellings) =>
    [EVERY_WORD, ...spellings.map(keyOf)].some(
      (key) =>
        wholeFile.has(key) ||
        lines.has(`${pointAt(offset).line} ${key}`) ||
        lastAtMost(switches.get(key) ?? [], offset) % 2 === 0,
    );
}

/** A space may part two terms or lie inside one (콜 스택), so each short run of words counts. */
function keysOf(list: string): string[] {
  const [terms = ''] = list.split(/\s--(?:\s|$)/, 1);
  const keys = terms.split(',').flatMap((term) => {
    const words = term.match(/[^\s"'`:]+/g) ?? [];
    return words.flatMap((_, first) =>
      Array.from({ length: LONGEST_PHRASE }, (_, more) =>
        keyOf(words.slice(first, first + more + 1).join('')),
      ),
    );
  });
  const named = keys.filter((key) => key !== EVERY_WORD);
  return named.length === 0 ? [EVERY_WORD] : named;
}

function keyOf(spelling: string): string {
  return englishKey(spelling.normalize());
}
