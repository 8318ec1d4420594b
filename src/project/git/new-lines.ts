import { groupBy } from '../../base/grouped.ts';
import { memoize, once } from '../../base/memo.ts';
import type { Finding } from '../../findings/types.ts';

/**
 * The lines that a patch adds to a file, by their number from 1. A line whose letters were there before, in other
 * whitespace or in another place, has that earlier text. A line of new writing has the empty text.
 */
export type NewLines = ReadonlyMap<number, string>;

/** Added or removed lines with no blank one between them. */
interface Run {
  readonly first: number;
  readonly lines: string[];
}

/** Removed text by its letters. Each piece accounts for one added piece, so a copy is new. */
type Removed = Map<string, string[]>;

const HUNK = /^@@ -\S+ \+(\d+)/;
const ESCAPES: Readonly<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

const spaced = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ');
const lettersOf = (text: string): string => text.replaceAll(' ', '');
const decoded = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

function unquoted(name: string): string {
  if (!name.startsWith('"')) return name;
  return name
    .slice(1, -1)
    .replace(/\\(?:([0-7]{3})|(.))/g, (_, octal?: string, letter: string = '') =>
      String.fromCharCode(octal ? parseInt(octal, 8) : (ESCAPES[letter] ?? letter.charCodeAt(0))),
    );
}

const WORDS = String.raw`[ \t]*[^ \t\r\n][^\n]*`;
/** From a changed line to the last one before a blank line. */
const CHANGED_STRETCH = new RegExp(String.raw`\n[-+]${WORDS}(?:(?:\n ${WORDS})*\n[-+]${WORDS})*`, 'g');

/** A line that recurs by chance in a paragraph wrapped anew is unchanged to git, and would cut its run in two. */
function withWholeParagraphs(hunks: string): string {
  return hunks.replace(CHANGED_STRETCH, (lines) => {
    if (!lines.includes('\n ')) return lines;
    const [before, after] = [/\n(?:\+[^\n]*|.)/g, /\n(?:-[^\n]*|.)/g].map((others) =>
      lettersOf(spaced(decoded(lines.replace(others, '')))),
    );
    return before === after ? lines.replace(/\n ([^\n]*)/g, '\n-$1\n+$1') : lines;
  });
}

function runsOf(hunks: readonly string[], sign: '+' | '-'): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  let number = 0;
  for (const line of hunks) {
    const first = HUNK.exec(line)?.[1];
    if (first !== undefined) [run, number] = [undefined, Number(first)];
    // Under diff.suppressBlankEmpty, a blank line of context has no space.
    if (![sign, ' ', ''].includes(line.charAt(0))) continue;
    const text = line.startsWith(sign) ? spaced(decoded(line.slice(1))).trim() : '';
    if (text === '') run = undefined;
    else if (run) run.lines.push(text);
    else runs.push((run = { first: number, lines: [text] }));
    number++;
  }
  return runs;
}

function removedOf(runs: readonly Run[]): Removed {
  // A whole run is known again after it has been wrapped anew.
  const texts = runs.flatMap(({ lines }) => (lines.length > 1 ? [lines.join(' '), ...lines] : lines));
  return groupBy(texts, lettersOf);
}

function linesOf(added: readonly Run[], removed: Removed): NewLines {
  const take = (text: string): string | undefined => removed.get(lettersOf(text))?.pop();
  return new Map(
    added.flatMap(({ first, lines }) => {
      const rewrapped = take(lines.join(' '));
      return lines.map((line, offset) => [first + offset, rewrapped ?? take(line) ?? ''] as const);
    }),
  );
}

/** Whether the lines that a file had under one name were judged as they will be under another. */
export type WasJudged = (from: string, to?: string) => boolean;

/** A file's part of a patch. `from` or `to` is missing where the file is added or deleted. */
function sectionOf(text: string): { from?: string; to?: string; runs: (sign: '+' | '-') => Run[] } {
  const headerEnd = `${text}\n@@`.indexOf('\n@@');
  const nameAfter = (label: RegExp): string | undefined => {
    const name = label.exec(text.slice(0, headerEnd))?.[1];
    return name === undefined || name === '/dev/null' ? undefined : decoded(unquoted(name)).normalize('NFC');
  };
  return {
    from: nameAfter(/^(?:---|rename from) (.*?)\t?$/m),
    to: nameAfter(/^(?:\+\+\+|rename to) (.*?)\t?$/m),
    runs: (sign) => runsOf(withWholeParagraphs(text.slice(headerEnd)).split('\n'), sign),
  };
}

/**
 * Reads a patch without prefixes, as Latin-1, where a character is a byte. A file gives no lines
 * where all of it is new: it was moved here from a place that was not judged, as a draft is when it is published.
 */
export function newLinesByName(patch: string, wasJudged: WasJudged): Map<string, () => NewLines | undefined> {
  const sections = patch.split('\ndiff --git ').map(sectionOf);
  // Git takes a post that was renamed and reformatted at once for one deleted and one added.
  const deleted = once(() =>
    removedOf(sections.flatMap(({ from, to, runs }) => (from && !to && wasJudged(from) ? runs('-') : []))),
  );
  return new Map(
    sections.map(({ from, to = '', runs }) => [
      to,
      once(() => {
        if (from === undefined) return linesOf(runs('+'), deleted());
        return from === to || wasJudged(from, to) ? linesOf(runs('+'), removedOf(runs('-'))) : undefined;
      }),
    ]),
  );
}

/**
 * The findings on new writing, and those that a change of spaces has made, as from 데이터베이스 to 데이터 베이스.
 * Git ends a line at LF alone, while a finding's own line number also counts a lone CR.
 */
export function onNewLines(lines: NewLines, source: string, findings: readonly Finding[]): Finding[] {
  const wasThere = memoize((earlier: string) => memoize((text: string) => earlier.includes(spaced(text))));
  let line = 1;
  let lineEnd = source.indexOf('\n');
  return findings.filter(({ start, text }) => {
    for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = source.indexOf('\n', lineEnd + 1);
    const earlier = lines.get(line);
    return earlier !== undefined && !wasThere(earlier)(text);
  });
}
