import type { Code, Nodes, RootContent } from 'mdast';
import type { Parse } from '../../markdown/types.ts';
import type { Excerpt, GuideFile } from './types.ts';

/** A piece of a guide, before any word is asked about. */
export interface Passage extends Omit<Excerpt, 'namesWord' | 'isClear'> {
  /** It stands in a list or a fenced block, below more than the guide's title and a preamble. */
  readonly isListed?: boolean;
  /** Alone in a block quote, so perhaps somebody else's rule or an old one. */
  readonly isQuoted?: boolean | undefined;
  /** The guide's own. */
  readonly title?: string | undefined;
}

export const originOf = ({ path, line }: Passage): string => `${path}:${line}`;

export function tidied(file: GuideFile): GuideFile {
  const source = file.source
    .replace(/[\uFEFF\u200B]/g, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u3000]/g, ' ')
    .normalize('NFC');
  return { ...file, source };
}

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

/** A whole sentence before a list that does not point at it. */
export const isPreamble = (text: string): boolean =>
  text.endsWith('.') && !/다음|아래|이[런렇러]|following|below|these|here/i.test(text);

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

type Sentence = Pick<Passage, 'text' | 'line'>;

/** A sentence ends at a stop. A line break ends one too, unless the line was wrapped in mid-sentence. */
const BOUNDARY =
  /(?<=[.!?。][*"”)]?)(?![^\n]{0,200}\|)(?<!\b(?:e\.g|i\.e|etc|vs|ex|[QA\d])\.) +(?!\(|[(（]?[OX✅❌⭕][)）]?(?:$|[\n ]*[/,]|[)）]))|(?<=[.!?。:다요)][*"”]?)\n|\n(?<=(?:→|->)[^\n]{0,99}[A-Za-z]\n)|\n(?=[^\p{L}`"'(:]|[^\n]{1,40}(?:[:→]|->)|[QA]\.)|(?<=(?:^|\n)[^\n]{0,14}[^\n은는을를이가의와과로고,])\n(?!:)|(?<=(?:^|\n)\*[^\n]{1,40}\*)\n/gu;

function sentencesOf(paragraph: string, firstLine: number): Sentence[] {
  const sentences: Sentence[] = [];
  let [start, line] = [0, firstLine];
  const cut = (end: number, next: number): void => {
    const text = paragraph.slice(start, end).replace(/\s+/g, ' ').trim();
    if (text) sentences.push({ text, line });
    line += paragraph.slice(start, next).split('\n').length - 1;
    start = next;
  };
  for (const match of paragraph.matchAll(BOUNDARY)) cut(match.index, match.index + match[0].length);
  cut(paragraph.length, paragraph.length);
  return sentences;
}

/** The text of an HTML block, with each table row as one line. */
function sentencesOfHtml(html: string, firstLine: number): Sentence[] {
  if (/^\s*<(?:!--|script|style|pre)/i.test(html)) return [];
  let line = firstLine;
  return html.split(/<\/(?:tr|li|p|dd|summary|h\d)>/i).flatMap((part) => {
    const cells = part.replace(/<\/t[dh]>/gi, ' | ');
    const text = cells.replace(/<[^<>]*>/g, '');
    const found = sentencesOf(
      cells === part ? text : `| ${text.replace(/\s+/g, ' ')}`,
      line + Number(cells !== part && part.startsWith('\n')),
    );
    line += part.split('\n').length - 1;
    return found;
  });
}

/** A line of a fenced block that is a program, not a sample of writing. */
const PROGRAM =
  /[;{}=<>]$|[\w)\]](?:->|::|\.)\w+\(|\w\(.*[\w'"]\)[;,]|^[$#/<@{]|[\w'"],$|['"] ?=>|\w\(['"$\d]|\\\w|\]\(/;
/** A sample has Hangul, or is plain words. */
const SAMPLE = /[가-힣]|^[^\w"']*[A-Za-z][\w ,()-]*(?:(?::|→|-?>) [A-Za-z ]+)?(?:[^\w:]*|:\*)$|^\|/;
const BARE_LIST = /^(?:[^\s,:]{1,30}(?: [^\s,:]{1,30})?, ){2,}[^\s,:]{1,30}(?: [^\s,:]{1,30})?$/;
const DELIMITER_ROW = /^\|[-:| ]+\|$/;

/** A long list is read a few items at a time, each time with the words that open and close its sentence. */
function partsOf(text: string): string[] {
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

/** A sentence, a bullet or a row, in the lines that it stands under. */
type Piece = Omit<Passage, 'path'>;

/** Within one paragraph or fenced block, a line may be the label of those below it. */
function underLabels(lines: readonly Sentence[], context: readonly string[]): Piece[] {
  let label: string[] = [];
  let header: string | undefined;
  return lines.flatMap(({ text, line }, index): Piece[] => {
    // A table with no blank line before it is still meant as one.
    if (header && text.startsWith('|'))
      return DELIMITER_ROW.test(text)
        ? []
        : [{ text: rowOf(cellsOf(text)), line, context: [...context, header] }];
    if (text.startsWith('|') && lines[index + 1]?.text.startsWith('|')) {
      header = rowOf(cellsOf(text));
      return [];
    }
    if ((isVerdict(text) && !text.endsWith('.')) || /:\*?$|^[^(]+\)$|^\*[^*]+\*$/.test(text)) label = [text];
    // A bare list of words belongs to the sentence before it.
    const before = BARE_LIST.test(text) ? lines[index - 1]?.text : undefined;
    const above = before && !BARE_LIST.test(before) ? [before] : label;
    return [{ text, line, context: above[0] === text ? context : [...context, ...above] }];
  });
}

function samplesIn(node: Code): Sentence[] {
  if (node.lang && !/^(?:text|txt|plain|plaintext|md|markdown|diff|ya?ml)$/.test(node.lang)) return [];
  const plain = (text: string): string =>
    node.lang === 'diff'
      ? text.replace(/^-/, '❌').replace(/^\+/, '✅')
      : text.replace(/^\s*[-*] /, '').replaceAll('**', '*');
  return node.value
    .split('\n')
    .map((text, index) => ({ text: plain(text).trim(), line: lineOf(node) + index + 1 }))
    .filter(
      ({ text }) => isVerdict(text) || (text.length <= MAX_TEXT && SAMPLE.test(text) && !PROGRAM.test(text)),
    );
}

const listed = (piece: Piece): Piece => ({ ...piece, isListed: true });

function inBlock(node: RootContent, context: readonly string[]): Piece[] {
  if (node.type === 'code') return underLabels(samplesIn(node), context).map(listed);
  if (node.type === 'list')
    return node.children.flatMap((item) => inBlocks(item.children, context)).map(listed);
  if (node.type === 'blockquote') {
    const pieces = inBlocks(node.children, context);
    // A callout has a label or several sentences, and is the guide's own word.
    return pieces.map((piece) => ({
      ...piece,
      isQuoted: pieces.length === 1 && /^[\p{L}`"'“‘][^:]*$/u.test(piece.text),
    }));
  }
  if (node.type !== 'table') return 'children' in node ? inBlocks(node.children, context) : [];
  const [header = '', ...rows] = node.children.map((row) =>
    rowOf(row.children.map((cell) => textOf(cell).trim())),
  );
  return rows.map((text, index) => ({ text, line: lineOf(node) + index + 2, context: [...context, header] }));
}

const leadsOn = (text: string): boolean => isVerdict(text) || /[:?]\*?$|다음|아래|following|below/.test(text);

function inBlocks(nodes: readonly RootContent[], outer: readonly string[]): Piece[] {
  const headings: string[] = [];
  let leadIn: string[] = [];
  return nodes.flatMap((node): Piece[] => {
    if (node.type === 'heading') headings.length = node.depth - 1;
    const [line, context, before] = [lineOf(node), [...outer, ...headings.filter(Boolean)], leadIn];
    if (node.type === 'heading') {
      const text = textOf(node).trim();
      headings.push(text.slice(0, MAX_TEXT));
      leadIn = [];
      return [{ text, line, context }];
    }
    if (node.type !== 'paragraph' && node.type !== 'html') {
      leadIn = node.type === 'blockquote' ? [...before.slice(-1), textOf(node).slice(0, MAX_TEXT)] : [];
      return inBlock(node, [...context, ...before]);
    }
    const sentences =
      node.type === 'html' ? sentencesOfHtml(node.value, line) : sentencesOf(textOf(node), line);
    const last = sentences.slice(-2).map(({ text }) => text);
    if (last.length > 0) leadIn = [last.join(' ').slice(-MAX_TEXT)];
    return underLabels(
      sentences,
      before.length === 1 && before.every(leadsOn) ? [...context, ...before] : context,
    );
  });
}

/** Cuts a guide into sentences, bullets and rows, each with what it stands under. */
export function passagesOf({ path, source }: GuideFile, parse: Parse): Passage[] {
  const { children } = parse(source, 'markdown');
  const first = children.find((node) => node.type === 'heading');
  const title = first?.depth === 1 ? textOf(first).trim() : undefined;
  return inBlocks(children, []).flatMap((piece) => {
    const context = piece.context.slice(-MAX_CONTEXT).map((one) => one.slice(-MAX_TEXT));
    const isListed = piece.isListed && context.some((line) => line !== title && !isPreamble(line));
    return piece.text
      ? partsOf(piece.text).map((text) => ({
          path,
          line: piece.line,
          text,
          context,
          isListed,
          isQuoted: piece.isQuoted,
          title,
        }))
      : [];
  });
}
