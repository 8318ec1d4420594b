import {
  Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  stringify,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { newlineIn } from '../../markdown/lines.ts';

const ONE_LINE = { lineWidth: 0, flowCollectionPadding: false, blockQuote: false } as const;

/** A value on one line, fit to stand inside brackets. */
export function flowText(value: unknown, isJson: boolean = false): string {
  if (isJson) return JSON.stringify(value);
  return new Document([value], { flow: true }).toString(ONE_LINE).trim().slice(1, -1);
}

/** A value as indented lines, with lists of words in brackets. */
function blockLines(value: unknown): string[] {
  const document = new Document(value);
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString(ONE_LINE).trimEnd().split('\n');
}

// Printing a parsed document again would change its quotes, spacing and blank lines, so these edits splice the text.

export type Path = readonly (string | number)[];

const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
const lineStart = (source: string, offset: number): number => source.slice(0, offset).lastIndexOf('\n') + 1;
const columnOf = (source: string, offset: number): number =>
  source.slice(lineStart(source, offset), offset).replace('\uFEFF', '').length;
const spliced = (source: string, start: number, end: number, text: string): string =>
  source.slice(0, start) + text + source.slice(end);

/** Where a node's own text ends, before any comment or blank line. */
function endOf(source: string, node: unknown): number {
  if (isCollection(node) && !node.flow) {
    const last = node.items.at(-1);
    return endOf(source, isMap(node) ? ((last as Pair).value ?? (last as Pair).key) : last);
  }
  return source.slice(0, isNode(node) ? node.range?.[1] : 0).trimEnd().length;
}

function linesAfter(
  source: string,
  offset: number,
  indent: number | string,
  lines: readonly string[],
): string {
  const margin = typeof indent === 'number' ? ' '.repeat(indent) : indent;
  const newline = newlineIn(source);
  const end = offset + source.slice(offset).search(/\r?\n|$/);
  return spliced(source, end, end, lines.map((line) => newline + margin + line).join(''));
}

function withFlowEntries(source: string, flow: YAMLMap | YAMLSeq, texts: string[], isFirst: boolean): string {
  const text = texts.join(', ');
  const lines = texts.map((each) => `${each},`);
  const open = startOf(flow) + 1;
  const last = flow.items.at(-1);
  if (last === undefined) return spliced(source, open, open, text);
  const start = startOf(isMap(flow) ? (last as Pair).key : last);
  // JSON may be indented with tabs.
  const indent = source.slice(lineStart(source, start), start);
  const isOnePerLine = indent.trim() === '';
  if (isFirst) {
    return isOnePerLine && source.slice(open, start).includes('\n') && /^\s*\n/.test(source.slice(open))
      ? linesAfter(source, open, indent, lines)
      : spliced(source, open, open, `${text}, `);
  }
  const end = endOf(source, isMap(flow) ? ((last as Pair).value ?? (last as Pair).key) : last);
  const [, comma] = /^[ \t]*(,?)[ \t]*(?:#.*)?\r?\n/.exec(source.slice(end)) ?? [];
  if (!isOnePerLine || comma === undefined) return spliced(source, end, end, `, ${text}`);
  return spliced(
    linesAfter(source, end, indent, lines.with(-1, texts.at(-1) + comma)),
    end,
    end,
    comma ? '' : ',',
  );
}

function nested(path: Path, value: unknown): unknown {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value);
}

function withFirstKey(source: string, { contents }: Document, value: unknown): string {
  if (isNode(contents)) {
    const [start, end] = [startOf(contents), endOf(source, contents)];
    return linesAfter(spliced(source, start, Math.max(start, end), ''), start, 0, blockLines(value));
  }
  const newline = newlineIn(source);
  const ended = /^\uFEFF?$|\n$/.test(source) ? source : source + newline;
  return ended + blockLines(value).join(newline) + newline;
}

/** Sets the value at a path of keys, and makes the maps on the way that are missing. */
export function withValue(source: string, path: Path, value: unknown): string {
  const document = parseDocument(source);
  const isJson = isMap(document.contents) && document.contents.flow === true;
  const depth = path.findLastIndex((_, index) => isMap(document.getIn(path.slice(0, index), true)));
  if (depth < 0) return withFirstKey(source, document, nested(path, value));

  const map = document.getIn(path.slice(0, depth), true) as YAMLMap;
  const key = String(path[depth]);
  const inner = nested(path.slice(depth + 1), value);
  const pair = map.items.find((item) => isScalar(item.key) && item.key.value === key);
  if (pair === undefined) {
    return map.flow
      ? withFlowEntries(source, map, [`${flowText(key, isJson)}: ${flowText(inner, isJson)}`], false)
      : linesAfter(source, endOf(source, map), columnOf(source, startOf(map)), blockLines({ [key]: inner }));
  }
  const end = endOf(source, pair.value);
  const start = Math.min(startOf(pair.value), end);
  const [, ...lines] = blockLines({ [key]: inner });
  if (map.flow || lines.length === 0)
    return spliced(source, start, end, (start === end ? ' ' : '') + flowText(inner, isJson));
  const kept = source.slice(0, start).trimEnd().length;
  return linesAfter(spliced(source, kept, end, ''), kept, columnOf(source, startOf(pair.key)), lines);
}

/** The offset of the dash before an item of a block list. */
function dashOf(list: YAMLSeq, index: number): number {
  const items = list.srcToken?.type === 'block-seq' ? list.srcToken.items : [];
  return items[index]?.start.find(({ type }) => type === 'seq-item-ind')?.offset ?? startOf(list);
}

/** Adds to the list at a path. A single value there becomes a list, and a missing list is made. */
export function withItems(
  source: string,
  path: Path,
  items: readonly unknown[],
  place: 'first' | 'last' = 'last',
): string {
  if (items.length === 0) return source;
  const document = parseDocument(source);
  const list = document.getIn(path, true);
  if (!isSeq(list)) {
    const present: unknown[] = isNode(list) ? [list.toJS(document) ?? []].flat() : [];
    return withValue(source, path, place === 'first' ? [...items, ...present] : [...present, ...items]);
  }
  const isJson = isMap(document.contents) && document.contents.flow === true;
  if (list.flow) {
    const texts = items.map((item) => flowText(item, isJson));
    return withFlowEntries(source, list, texts, place === 'first');
  }
  const lines = items.flatMap((item) =>
    typeof item === 'string' ? `- ${stringify(item, { lineWidth: 0 }).trim()}` : blockLines([item]),
  );
  // A first item goes right under the key, so that the comment above the old first item stays with it.
  const parent = document.getIn(path.slice(0, -1), true) as YAMLMap;
  const key = parent.items.find(({ value }) => value === list)?.key as Node;
  const after = endOf(source, place === 'first' ? key : list);
  return linesAfter(source, after, columnOf(source, startOf(list)), lines);
}

/** Takes an item out of a list. One on lines of its own becomes a comment, so that what was said of it stays. */
export function withoutItem(source: string, path: Path, index: number): string {
  const list = parseDocument(source, { keepSourceTokens: true }).getIn(path, true);
  if (!isSeq(list)) return withValue(source, path, []);
  const end = endOf(source, list.items[index]);
  if (list.flow) {
    const start = startOf(list.items[index]);
    const [comma] = /^\s*,[ \t]*/.exec(source.slice(end)) ?? [];
    if (comma !== undefined) return spliced(source, start, end + comma.length, '');
    const before = source.slice(0, start);
    return spliced(source, /, ?$/.test(before) ? before.lastIndexOf(',') : start, end, '');
  }
  const dash = dashOf(list, index);
  const indent = new RegExp(`^ {0,${columnOf(source, dash)}}(?=.)`, 'gm');
  const start = lineStart(source, dash);
  return spliced(source, start, end, source.slice(start, end).replace(indent, '$&# '));
}
