import { matchEnd } from '../base/match.ts';
import { GateError } from '../base/message.ts';
import { lineIndex } from './lines.ts';
import { startOf, type TreeNode } from './tree.ts';

/** In UTF-16 units. */
export const MAX_LENGTH = 5_000_000;
/** A UTF-16 unit, or a BOM, takes at most three bytes. A larger file is too long, and need not be read to know it. */
export const MAX_POST_BYTES = 3 * (MAX_LENGTH + 1);
/** Levels of the tree. A list takes two for each of its own. */
export const MAX_NESTING = 200;

/** Far above the limit, since a line of `>` or a run of `[` may be harmless text in a code block. */
const PLAINLY_NESTED =
  /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]|\[\^[^\s\]]+\]:)){1000}|(?<![![])(?:!?\[){1000}/m;

/** Refuses what would keep a parser busy for long. */
export function checkSource(source: string): void {
  if (source.length > MAX_LENGTH) throw tooLong();
  for (let start = 0, end = 0; start < source.length; start = end) {
    end = source.indexOf('\n', start) + 1 || source.length;
    const nested = end - start < 1000 ? -1 : source.slice(start, end).search(PLAINLY_NESTED);
    if (nested >= 0) throw tooDeep(source, start + nested);
  }
}

/** Once this passes, the tree can be walked by recursion. */
export function checkNesting(node: TreeNode, source: string, depth = 0): void {
  if (depth > MAX_NESTING) throw tooDeep(source, startOf(node));
  if (node.children) for (const child of node.children) checkNesting(child, source, depth + 1);
}

export function tooLong(): GateError {
  return new GateError({
    en: `the file is longer than the limit of ${MAX_LENGTH.toLocaleString('en')} characters`,
    ko: `파일이 너무 깁니다(최대 ${MAX_LENGTH.toLocaleString('en')}자)`,
  });
}

export function tooDeep(source: string, offset?: number): GateError {
  const line = offset === undefined ? undefined : lineIndex(source).pointAt(offset).line;
  return new GateError({
    en: `nesting${line ? ` at line ${line}` : ''} is deeper than the limit of ${MAX_NESTING} levels`,
    ko: `${line ? `${line}번째 줄의 ` : ''}중첩이 너무 깊습니다(최대 ${MAX_NESTING}단계)`,
  });
}

const MAX_CROWDED_FOOTNOTES = 5000;

/** Each footnote that follows a line of text costs satteri a pass over all that is before it. */
function checkFootnotes(source: string): void {
  if (source.split('[^').length <= MAX_CROWDED_FOOTNOTES) return;
  const lines = source.split(/\r\n?|\n/);
  const crowded = lines.filter(
    (line, index) => /^[\s>]*\[\^[^\]]+\]:/.test(line) && /[^\s>]/.test(lines[index - 1] ?? ''),
  );
  if (crowded.length <= MAX_CROWDED_FOOTNOTES) return;
  const most = MAX_CROWDED_FOOTNOTES.toLocaleString('en');
  throw new GateError({
    en: `more footnotes than the limit of ${most} have no blank line before them. Add one, or start each line with "[^name]: " and its space`,
    ko: `앞에 빈 줄이 없는 각주가 너무 많습니다(최대 ${most}개). 빈 줄을 넣거나, 줄 맨 앞에 "[^이름]: "처럼 콜론 뒤를 띄어 쓰세요`,
  });
}

const MAX_OPERATORS = 3000;
const MAX_OPEN_BRACKETS = 1000;
const MAX_OPEN_TAGS = 2000;
const MAX_EFFORT = 300_000_000;

/**
 * MDX parsers read the rest of a block again at each `<`, `{` and mark of emphasis, and recurse on JavaScript.
 * Markdown's grammar has neither fault, and its tree serves nearly as well.
 */
export function overwhelmsMdx(source: string): boolean {
  if (source.length < MAX_OPERATORS) return false;
  const count = (pattern: RegExp, text = source): number => text.match(pattern)?.length ?? 0;
  if (count(/<[A-Za-z>]/g) - count(/<\/|\/>/g) > MAX_OPEN_TAGS) return true;
  let effort = 0;
  let open = 0;
  for (const block of source.split(/\n[ \t\r]*\n/)) {
    const signs = block.match(/[<{([!~?=+}\])]/g) ?? [];
    let tags = 0;
    let operators = 0;
    for (const sign of signs) {
      if (sign === '<' || sign === '{') tags++;
      if ('})]'.includes(sign)) open = Math.max(0, open - 1);
      else if ('{(['.includes(sign)) open++;
      else if (open > 0 || block.startsWith('export')) operators++;
      if (open > MAX_OPEN_BRACKETS) return true;
    }
    effort += tags * block.length + count(/[*_~]/g, block) ** 2;
    if (operators > MAX_OPERATORS || effort > MAX_EFFORT) return true;
  }
  return false;
}

const STEP = 1000;
const WHOLE_STEP = new RegExp(`\\S{${STEP}}`, 'y');
const ENDLESS_WORD = new RegExp(`(?<!\\S)\\S{${2 * STEP}}\\S*`, 'g');
const ADDRESS_SIGN = /@|(?<=[a-z\d])_(?=[a-z\d])|(?<=www)\.|:(?=\/\/)/gi;

/**
 * satteri looks for the end of an address from each sign of one, which in an endless word takes quadratic time.
 * Addresses are read from the source anyway.
 */
function withTameWords(source: string): string {
  // Such a word covers a whole step, and looking only at the steps spares ordinary posts a search.
  for (let at = 0; at < source.length; at += STEP)
    if (matchEnd(WHOLE_STEP, source, at) >= 0)
      return source.replace(ENDLESS_WORD, (word) => word.replace(ADDRESS_SIGN, ';'));
  return source;
}

const MOST_FOOTNOTES = 500;
const FOOTNOTE = /\n( {0,3}\[\^[^\s\]]{1,200}\]:)[ \t]/g;

/**
 * At a footnote with no blank line before it, satteri counts the characters from the file's start again. Among very
 * many, each gives up the space after its colon for such a line, which moves none of its text. The others are counted.
 */
function withTameFootnotes(source: string): string {
  if (!source.includes('[^')) return source;
  const count = source.match(FOOTNOTE)?.length ?? 0;
  const parted = count > MOST_FOOTNOTES ? source.replace(FOOTNOTE, '\n\n$1') : source;
  checkFootnotes(parted);
  return parted;
}

/** The same prose at the same offsets, without what would take satteri quadratic time. */
export function tamed(source: string): string {
  return withTameFootnotes(withTameWords(source));
}
