import type { Syntax } from './types.ts';

const DEFINITION = /\[([^[\]\r\n]+)\]:/g;
const BRACKETED = /\[([^[\]]+)\](?!\()/g;
const HEADING = /^#{1,6}[ \t]([^{\r\n]+)/gm;

export function labelKey(label: string): string {
  return label.normalize().replace(/\s+/g, ' ').trim().toLowerCase();
}

/** The labels that definitions give. Pandoc also links `[text]` to the heading that has this text. */
export function linkLabels(source: string, syntax: Syntax): Set<string> {
  const keysBy = (pattern: RegExp): string[] =>
    Array.from(source.matchAll(pattern), ([, label = '']) => labelKey(label));
  if (syntax !== 'pandoc') return new Set(keysBy(DEFINITION));
  const used = new Set(keysBy(BRACKETED));
  return new Set([...keysBy(DEFINITION), ...keysBy(HEADING).filter((key) => used.has(key))]);
}
