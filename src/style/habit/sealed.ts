import { memoize } from '../../base/memo.ts';
import { linesStartingWith } from '../../base/sorted.ts';
import type { Habit, HabitSource } from './habit.ts';
import type { Leans } from './lean.ts';
import { byKind } from './usage.ts';

/*
 * Parsing and validating a large site's habit takes longer than checking a post. A checksum shows that the file is
 * still byte for byte as it was written, indented by two, and then only the pages that a check asks about are parsed.
 */

const HEAD = /^\{\n {2}"version": (\d+),\n {2}"checksum": (\d+),(?=\n)/;
const LONGEST_HEAD = 64;
const PAGE_BYTES = 2048;

function checksumOf(bytes: Buffer): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const wholeWords = bytes.length & ~3;
  let sum = bytes.length;
  for (let at = 0; at < wholeWords; at += 4) {
    sum = Math.imul(sum ^ view.getInt32(at, true), 0x9e3779b1);
    sum ^= sum >>> 15;
  }
  return bytes.subarray(wholeWords).reduce((total, byte) => Math.imul(total ^ byte, 0x9e3779b1), sum) >>> 0;
}

export function sealed({ leans, totals, sounds, posts }: Habit): Habit & { checksum: number } {
  const habit = { leans, totals, sounds, posts };
  return { checksum: checksumOf(Buffer.from(`${JSON.stringify(habit, undefined, 2).slice(1)}\n`)), ...habit };
}

/** Whole lines of a JSON array or object, between these brackets. */
function parseLines(lines: Buffer, [open, close]: '[]' | '{}'): unknown {
  return JSON.parse(open + lines.toString().trimEnd().replace(/,$/, '') + close);
}

/** Returns the search for the pages that can hold keys with a prefix, among lines that are sorted by key. */
function paged<Page>(
  lines: Buffer,
  parse: (lines: Buffer) => Page,
  keysOf: (page: Page) => readonly string[],
): (prefix: string) => Page[] {
  const starts: number[] = [];
  for (let at = lines.indexOf('"'); at >= 0;) {
    starts.push(at);
    const lineEnd = lines.indexOf('\n', at + PAGE_BYTES);
    at = lineEnd < 0 ? -1 : lines.indexOf('"', lineEnd);
  }
  const pageAt = memoize((index: number) => parse(lines.subarray(starts[index], starts[index + 1])));
  const firstKeys: string[] = [];
  const firstLine = (start = 0): Buffer => lines.subarray(start, lines.indexOf('\n', start));
  const firstKey = (index: number): string =>
    (firstKeys[index] ??= keysOf(parse(firstLine(starts[index])))[0] ?? '');

  return (prefix) => {
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (firstKey(middle) < prefix) low = middle;
      else high = middle;
    }
    const pages = starts.length > 0 ? [pageAt(low)] : [];
    while (++low < starts.length && firstKey(low).startsWith(prefix)) pages.push(pageAt(low));
    return pages;
  };
}

function postsIn(lines: Buffer): Pick<HabitSource, 'usageOf' | 'postsWith'> {
  const parse = (some: Buffer): Habit['posts'] => parseLines(some, '{}') as Habit['posts'];
  const pagesFor = paged(lines, parse, Object.keys);
  return {
    usageOf: (path) => pagesFor(path).find((page) => Object.hasOwn(page, path))?.[path],
    postsWith(text) {
      if (text === '') return Object.entries(parse(lines));
      const written = JSON.stringify(text).slice(1, -1);
      const posts: [string, string][] = [];
      for (let at = lines.indexOf(written); at >= 0;) {
        const end = lines.indexOf('\n', at);
        posts.push(...Object.entries(parse(lines.subarray(lines.lastIndexOf('\n', at), end))));
        at = lines.indexOf(written, end);
      }
      return posts;
    },
  };
}

/** Undefined unless the file has this version and is as it was written. */
export function openSealed(file: Buffer, version: number): HabitSource | undefined {
  const [head = '', written, checksum] = HEAD.exec(file.toString('latin1', 0, LONGEST_HEAD)) ?? [];
  if (Number(written) !== version || Number(checksum) !== checksumOf(file.subarray(head.length)))
    return undefined;

  const leans = file.subarray(head.length, file.indexOf('"totals"'));
  let end = 0;
  // No term holds a square bracket.
  const nextTable = (): ((prefix: string) => string[][]) => {
    const start = file.indexOf('[', end) + 1;
    end = file.indexOf(']', start);
    return paged(
      file.subarray(start, end),
      (lines) => parseLines(lines, '[]') as string[],
      (page) => page,
    );
  };
  const tables = { ...byKind(nextTable), sounds: nextTable() };
  return {
    ...(parseLines(leans, '{}') as { leans: Leans }),
    ...postsIn(file.subarray(file.indexOf('{', end) + 1, file.lastIndexOf('}', -3))),
    linesOf(table, prefix) {
      const pages = tables[table](prefix);
      return linesStartingWith((pages.length === 1 && pages[0]) || pages.flat(), prefix);
    },
  };
}
