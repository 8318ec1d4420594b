import type { Syntax } from './types.ts';

const DEFINITION = /\[([^[\]\r\n]+)\]:(?=\s{0,9}(\S{0,9}))/g;
const BRACKETED = /\[([^[\]]+)\](?!\()/g;
const HEADING = /^#{1,6}[ \t]([^{\r\n]+)/gm;

export function labelKey(label: string): string {
  return label.normalize().replace(/\s+/g, ' ').trim().toLowerCase();
}

/** The labels that definitions give, with how each address starts. Pandoc also links `[text]` to the heading that has this text. */
export function linkLabels(source: string, syntax: Syntax): Map<string, string> {
  const labelsBy = (pattern: RegExp): [string, string][] =>
    Array.from(source.matchAll(pattern), ([, label = '', address = '']) => [labelKey(label), address]);
  if (syntax !== 'pandoc') return new Map(labelsBy(DEFINITION));
  const used = new Map(labelsBy(BRACKETED));
  return new Map([...labelsBy(HEADING).filter(([key]) => used.has(key)), ...labelsBy(DEFINITION)]);
}
