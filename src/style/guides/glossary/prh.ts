import * as v from 'valibot';
import { at, GateError, type Message } from '../../../base/message.ts';
import type { Rewrite } from '../../rules/types.ts';
import { rowOf } from '../passages.ts';
import { isForm } from './cells.ts';
import type { Entry } from './types.ts';

/** A rule as prh 5 reads it. `prh` is the note that textlint shows. */
const text = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const patterns = v.nullish(v.union([v.pipe(text, v.nonEmpty()), v.array(v.pipe(text, v.nonEmpty()))]));
const ruleSchema = v.object({
  expected: text,
  pattern: patterns,
  patterns,
  regexpMustEmpty: v.nullish(v.pipe(v.string(), v.regex(/^\$\d+$/))),
  options: v.nullish(v.object({ wordBoundary: v.nullish(v.boolean()) })),
  prh: v.nullish(text),
});
const importSchema = v.object({
  path: v.string(),
  disableImports: v.nullish(v.boolean()),
  ignoreRules: v.nullish(v.array(v.union([v.string(), v.record(v.string(), text)])), []),
});

const NOT_A_RULE: Message = {
  en: 'not a prh rule. It needs expected, and a pattern must not be empty',
  ko: '올바른 prh 규칙이 아닙니다. expected가 있어야 하고, pattern은 비어 있으면 안 됩니다',
};
const FULL_WIDTH = 0xfee0;

/** prh takes a backslash in plain text for an escape, and so does this. */
const escaped = (plain: string): string => plain.replace(/[*+.?{}()[\]^$|/]/g, '\\$&');

/** With no pattern, a rule mends letter case and full-width letters. The dot of Node.js stands for any character. */
function inAnyCase(expected: string): string {
  return escaped(expected)
    .replace(/(?<=\w)\\\.(?=\w)/g, '.')
    .replace(/[a-z\d]/gi, (letter) => {
      const cases = [...new Set([letter.toUpperCase(), letter.toLowerCase()])];
      const wide = cases.map((one) => String.fromCharCode(one.charCodeAt(0) + FULL_WIDTH));
      return `[${[...cases, ...wide].join('')}]`;
    });
}

/** Throws a `GateError` for what prh would refuse. */
export function prhEntry(written: unknown, path: string, line: number): Entry {
  const origin = `${path}:${line}`;
  const parsed = v.safeParse(ruleSchema, typeof written === 'object' ? written : { expected: written });
  if (!parsed.success) throw new GateError(at(origin, NOT_A_RULE));
  const { expected, pattern, regexpMustEmpty, options, prh } = parsed.output;
  const listed = [pattern ?? parsed.output.patterns ?? []].flat();
  const edge = options?.wordBoundary ? String.raw`\b` : '';
  const parts = listed.map((one) => /^\/(.*)\/([gimuy]*)$/.exec(one) ?? ['', escaped(one), '']);
  const sources = listed.length > 0 ? parts.map(([, source]) => source) : [inAnyCase(expected)];
  const flags = parts.some(([, , own]) => own?.includes('i')) ? 'imu' : 'mu';
  const rewrite: Rewrite = (groups) =>
    regexpMustEmpty && groups[Number(regexpMustEmpty.slice(1))]
      ? undefined
      : expected.replace(/\$(\d\d?)/g, (whole, index: string) =>
          Number(index) === 0 || Number(index) >= groups.length ? whole : (groups[Number(index)] ?? ''),
        );
  const not = `/${sources.map((source) => `${edge}${source}${edge}`).join('|')}/${flags}`;
  return {
    passage: {
      path,
      line,
      text: rowOf([listed.join(', '), expected]),
      context: [rowOf(['pattern', 'expected'])],
    },
    english: [],
    wanted: [expected],
    unwanted: !isForm(expected) ? [] : listed.length > 0 ? listed : [expected],
    note: prh ?? '',
    isLoose: false,
    isExact: true,
    term: { use: expected, not: [not], reason: prh ?? undefined, rewrite, origin },
  };
}

/** prh prints a list of patterns in a group, and with other flags. */
const bare = (pattern: string = ''): string => pattern.replace(/^\/(?:\(\?:(.*)\)|(.*))\/\w*$/, '$1$2');

/** What an item of `imports` adds. As in prh, an earlier rule with the same `expected` wins. Undefined if it cannot be read. */
export function importedBy(
  written: unknown,
  earlier: readonly Entry[],
  read: (path: string, followsImports: boolean) => Entry[] | undefined,
): Entry[] | undefined {
  const parsed = v.safeParse(importSchema, typeof written === 'string' ? { path: written } : written);
  if (!parsed.success) return undefined;
  const { path, disableImports, ignoreRules } = parsed.output;
  const ignored = ignoreRules.map((rule) => (typeof rule === 'string' ? { pattern: rule } : rule));
  const taken = new Set([
    ...earlier.map(({ wanted }) => wanted[0]),
    ...ignored.map((rule) => rule['expected']),
  ]);
  return read(path, !disableImports)?.filter(
    ({ wanted, term }) =>
      !taken.has(wanted[0]) && !ignored.some(({ pattern }) => bare(pattern) === bare(term?.not[0])),
  );
}
