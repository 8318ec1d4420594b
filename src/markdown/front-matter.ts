import { matchAt, matchEnd } from '../base/match.ts';
import type { Span } from '../base/span.ts';

/** YAML, TOML, either after stray blank lines, or the map that Elixir's site generators use. */
const OPENER = /(?:---|\+\+\+)[ \t]*[\r\n]|\s+(?:---|\+\+\+)[ \t]*[\r\n]+(?=[\w-]+[ \t]*[:=])|\s*%\{/y;
const YAML_CLOSER = /^(?:---|\.\.\.)[ \t]*$/gm;
const TOML_CLOSER = /^\+\+\+[ \t]*$/gm;
const PROSE_FIELD =
  /^([ \t]*(?:- )?)["']?(?:(?:sub|link|short|seo|meta|og|nav|page)[_-]?)?(?:title|description|summary|excerpt|abstract|tagline|headline|lead|intro|details|caption|(?:sidebar_|pagination_)label)["']?[ \t]*[:=][ \t]*/gim;
const QUOTED = /"""([^]*?)"""|'''([^]*?)'''|"((?:[^"\\]|\\[^])*)"|'((?:[^']|'')*)'/y;
const BLOCK_SCALAR = /[|>][-+\d]*[ \t]*(?:#.*)?$/my;
const NOT_TEXT = /[[{&*#]|[\r\n]\s*(?:- |[\w-]+:)/y;
const NEXT_LINE = /[^\r\n]*(?:[ \t]*[\r\n])+([ \t]*)/y;

/** Where front matter ends (0 without any), and the values in it that readers see. */
export function frontMatterOf(source: string): { readonly end: number; readonly values: readonly Span[] } {
  const opener = matchAt(OPENER, source, 0);
  const closer =
    opener && matchAt(opener[0].includes('+') ? TOML_CLOSER : YAML_CLOSER, source, opener[0].length);
  if (!closer) return { end: 0, values: [] };
  const matter = source.slice(0, closer.index);
  const values: Span[] = [];
  for (let field = matchAt(PROSE_FIELD, matter, 0); field; field = PROSE_FIELD.exec(matter)) {
    const value = valueAt(matter, PROSE_FIELD.lastIndex, field[1]?.length ?? 0);
    if (!value) continue;
    values.push(value);
    PROSE_FIELD.lastIndex = value.end;
  }
  return { end: closer.index + closer[0].length, values };
}

function valueAt(matter: string, at: number, keyIndent: number): Span | undefined {
  if (matchEnd(NOT_TEXT, matter, at) >= 0) return undefined;
  let lastLine = at;
  for (let line; (line = matchAt(NEXT_LINE, matter, lastLine)) && (line[1]?.length ?? 0) > keyIndent;)
    lastLine += line[0].length;
  const end = matchEnd(/[^\r\n]*/y, matter, lastLine);
  const scalarStart = matchEnd(BLOCK_SCALAR, matter, at);
  if (scalarStart >= 0) return { start: scalarStart, end };
  const start = Math.min(end, matchEnd(/\s*/y, matter, at));
  const quoted = matchAt(QUOTED, matter, start);
  if (quoted) {
    const quotes = (quoted[1] ?? quoted[2]) === undefined ? 1 : 3;
    return { start: start + quotes, end: start + quoted[0].length - quotes };
  }
  const comment = matter.slice(start, end).search(/\s#/);
  return { start, end: comment < 0 ? end : start + comment };
}

const EOL = String.raw`(?:\r?\n|\r(?!\n))`;
/** Fields, and the lines that carry one on, right under a rule and down to the next. */
const SLIDE_MATTER = new RegExp(
  String.raw`(?<=^---)[ \t]*${EOL}(?:#.*${EOL})?[a-z][\w-]*:(?!\S).*(?:${EOL}(?:[\w-]+:(?!\S).*|[ \t#].*|- .*|)){0,200}?${EOL}---[ \t]*$`,
  'my',
);

/** Slidev gives each slide front matter of its own. Where it ends, if the rule that ends here opens some, or -1. */
export function slideMatterEnd(source: string, ruleEnd: number): number {
  return matchEnd(SLIDE_MATTER, source, ruleEnd);
}
