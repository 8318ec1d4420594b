import type { Nodes, RootContent } from 'mdast';
import type { Parse } from '../../markdown/types.ts';
import { sentencesOf, sentencesOfHtml } from './sentences.ts';
import type { Excerpt, GuideFile } from './types.ts';

/** A piece of a guide, before any word is asked about. */
export type Passage = Omit<Excerpt, 'namesWord' | 'isClear'>;

/** Longer text is not a rule, and reading it would take more than linear time. */
export const MAX_TEXT = 600;

export const isRow = (text: string): boolean => text.startsWith('| ') && text.endsWith(' |');
export const rowOf = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '¦').replaceAll('\n', '; ')).join(' | ')} |`;
export const cellsOf = (row: string): string[] =>
  row
    .slice(1, -1)
    .split('|')
    .map((cell) => cell.trim().replaceAll('¦', '|'));

/** A label and nothing else. */
const VERDICT =
  /^[^\p{L}]*(?:(?:좋은|나쁜|올바른|올바름|잘못|바른|잘못된|틀린|모범|권장|비권장|금지|허용|지양|지향|예외|수정 ?[전후]|good|bad|(?:do not|don['’]t|never) (?:use|write)|do|don['’]t|correct|incorrect|wrong|right|avoid|prefer(?:red)?|banned|forbidden|allowed|recommended|discouraged|before|after|o|x)(?: ?(?:예시?|사례|표기|표현|목록|examples?))?)?[^\p{L}]*$/iu;

export const isVerdict = (text: string): boolean =>
  text.length < 30 && /[\p{L}\p{Emoji_Presentation}✔✓✖✗]/u.test(text) && VERDICT.test(text);

const MAX_CONTEXT = 5;
const ITEMS_AT_A_TIME = 15;

function textOf(node: Nodes): string {
  if (node.type === 'inlineCode') return `\`${node.value}\``;
  if (node.type === 'text') return node.value;
  if (node.type === 'break') return '\n';
  if (node.type === 'html' && /^<br\b/i.test(node.value)) return '; ';
  if (node.type === 'html')
    return /^<su[pb]>/.test(node.value) ? '(' : /^<\/su[pb]>/.test(node.value) ? ')' : ' ';
  const inner = 'children' in node ? node.children.map(textOf).join('') : '';
  if (node.type === 'delete') return `~~${inner}~~`;
  return (node.type === 'strong' || node.type === 'emphasis') && /^[\p{L} :'’-]+$/u.test(inner)
    ? `*${inner}*`
    : inner;
}

const lineOf = (node: Nodes): number => node.position?.start.line ?? 1;

/** A line of a fenced block that is a program, not a sample of writing. */
const PROGRAM =
  /[;{}=<>]$|[\w)\]](?:->|::|\.)\w+\(|\w\(.*[\w'"]\)[;,]|^[$#/<@{]|[\w'"],$|['"] ?=>|\w\(['"$\d]|\\\w|\]\(/;
/** A sample has Hangul, or is plain words. */
const SAMPLE = /[가-힣]|^[^\w"']*[A-Za-z][\w ,()-]*(?:(?::|→|-?>) [A-Za-z ]+)?(?:[^\w:]*|:\*)$|^\|/;
const BARE_LIST = /^(?:[^\s,:]{1,30}(?: [^\s,:]{1,30})?, ){2,}[^\s,:]{1,30}(?: [^\s,:]{1,30})?$/;
const DELIMITER_ROW = /^\|[-:| ]+\|$/;

/** A long list is read a few items at a time, each time with the words that open and close its sentence. */
function piecesOf(text: string): string[] {
  if (text.length <= MAX_TEXT || isRow(text)) return [text];
  const [first = '', ...items] = text.split(/, |、/);
  const last = items.pop() ?? '';
  if (items.length < ITEMS_AT_A_TIME || first.length + last.length > MAX_TEXT / 2)
    return [text.slice(0, MAX_TEXT)];
  return Array.from({ length: Math.ceil(items.length / ITEMS_AT_A_TIME) }, (_, piece) =>
    [first, ...items.slice(piece * ITEMS_AT_A_TIME, (piece + 1) * ITEMS_AT_A_TIME), last]
      .join(', ')
      .slice(0, MAX_TEXT),
  );
}

class Collector {
  readonly passages: Passage[] = [];
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  add(text: string, line: number, context: readonly string[]): void {
    const above = context.slice(-MAX_CONTEXT).map((one) => one.slice(-MAX_TEXT));
    for (const piece of text ? piecesOf(text) : [])
      this.passages.push({ path: this.#path, line, text: piece, context: above });
  }

  lines(lines: readonly { text: string; line: number }[], context: readonly string[]): void {
    let label: string[] = [];
    let header: string | undefined;
    for (const [index, { text, line }] of lines.entries()) {
      // A table with no blank line before it is still meant as one.
      if (!header && text.startsWith('|') && lines[index + 1]?.text.startsWith('|'))
        header = rowOf(cellsOf(text));
      else if (header && text.startsWith('|') && !DELIMITER_ROW.test(text))
        this.add(rowOf(cellsOf(text)), line, [...context, header]);
      if (header && text.startsWith('|')) continue;
      if ((isVerdict(text) && !text.endsWith('.')) || /:\*?$|^[^(]+\)$|^\*[^*]+\*$/.test(text))
        label = [text];
      // A bare list of words belongs to the sentence before it.
      const before = BARE_LIST.test(text) ? lines[index - 1]?.text : undefined;
      const above = before && !BARE_LIST.test(before) ? [before] : label;
      this.add(text, line, above[0] === text ? context : [...context, ...above]);
    }
  }

  blocks(nodes: readonly RootContent[], outer: readonly string[]): void {
    const headings: string[] = [];
    let leadIn: string[] = [];
    for (const node of nodes) {
      const context = [...outer, ...headings.filter(Boolean)];
      if (node.type === 'heading') {
        headings.length = node.depth - 1;
        this.add(textOf(node).trim(), lineOf(node), [...outer, ...headings.filter(Boolean)]);
        headings.push(textOf(node).trim().slice(0, MAX_TEXT));
        leadIn = [];
      } else if (node.type === 'paragraph' || node.type === 'html') {
        const sentences =
          node.type === 'html'
            ? sentencesOfHtml(node.value, lineOf(node))
            : sentencesOf(textOf(node), lineOf(node));
        if (sentences.length === 0) continue;
        const isLed =
          leadIn.length === 1 &&
          leadIn.every(
            (text) => isVerdict(text) || /[:?]\*?$/.test(text) || /다음|아래|following|below/.test(text),
          );
        this.lines(sentences, isLed ? [...context, ...leadIn] : context);
        const last = sentences
          .slice(-2)
          .map(({ text }) => text)
          .join(' ');
        leadIn = [last.slice(-MAX_TEXT)];
      } else {
        this.block(node, [...context, ...leadIn]);
        if (node.type === 'blockquote') leadIn = [...leadIn.slice(-1), textOf(node).slice(0, MAX_TEXT)];
        else leadIn = [];
      }
    }
  }

  block(node: RootContent, context: readonly string[]): void {
    if (node.type === 'table') {
      const [header = '', ...rows] = node.children.map((row) =>
        rowOf(row.children.map((cell) => textOf(cell).trim())),
      );
      for (const [index, row] of rows.entries())
        this.add(row, lineOf(node) + index + 2, [...context, header]);
    } else if (node.type === 'code') {
      if (node.lang && !/^(?:text|txt|plain|plaintext|md|markdown|diff|ya?ml)$/.test(node.lang)) return;
      const lines = node.value.split('\n').map((text, index) => ({
        text: (node.lang === 'diff'
          ? text.replace(/^-/, '❌').replace(/^\+/, '✅')
          : text.replace(/^\s*[-*] /, '').replaceAll('**', '*')
        ).trim(),
        line: lineOf(node) + index + 1,
      }));
      this.lines(
        lines.filter(
          ({ text }) =>
            isVerdict(text) || (text.length <= MAX_TEXT && SAMPLE.test(text) && !PROGRAM.test(text)),
        ),
        context,
      );
    } else if (node.type === 'list') for (const item of node.children) this.blocks(item.children, context);
    else if ('children' in node) this.blocks(node.children, context);
  }
}

/** Cuts a guide into sentences, bullets and rows, each with what it stands under. */
export function passagesOf({ path, source }: GuideFile, parse: Parse): Passage[] {
  const collector = new Collector(path);
  collector.blocks(parse(source, 'markdown').children, []);
  return collector.passages;
}
