import { join } from 'node:path';
import { syntaxOf } from '../../src/markdown/parse-dialect.ts';
import type { Syntax } from '../../src/markdown/types.ts';
import { readText } from '../../src/project/text-file.ts';
import { corpusSites } from '../../training/corpus.ts';

/** The posts of the training corpus: of the sites whose names contain one of these parts, or else of all. */
export function* corpusPosts(
  parts: readonly string[],
): Generator<{ name: string; source: string; syntax: Syntax }> {
  for (const { name, root, posts } of corpusSites()) {
    if (parts.length > 0 && !parts.some((part) => name.includes(part))) continue;
    for (const path of posts)
      yield { name: `${name}/${path}`, source: readText(join(root, path)).source, syntax: syntaxOf(path) };
  }
}

/** Where two lists of lines first differ, as two short excerpts. */
export function firstDifference(left: readonly string[], right: readonly string[]): string | undefined {
  const at = [...left, undefined].findIndex((line, index) => line !== right[index]);
  if (at < 0) return undefined;
  const [one = '', other = ''] = [left[at], right[at]];
  const from = Math.max(0, one.split('').findIndex((unit, index) => unit !== other[index]) - 60);
  return [one, other].map((line) => `  ${line.slice(from, from + 140)}`).join('\n');
}
