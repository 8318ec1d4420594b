import { at, GateError } from '../../base/message.ts';
import { patternOf } from './pattern.ts';
import type { RuleSet, TermRule } from './types.ts';

/** What to do with a word. A lower `rank` is an earlier rule set. */
export type Ruling = { readonly rank: number } & (
  | { readonly kind: 'replace'; readonly term: TermRule }
  | { readonly kind: 'keep'; readonly origin: string }
  | { readonly kind: 'use'; readonly use: string; readonly origin: string }
);

export interface PatternRuling {
  readonly pattern: RegExp;
  readonly ruling: Ruling;
}

/** All rule sets as one, in which no replacement is itself to be replaced. */
export interface Table {
  /** By lower-case word. */
  readonly words: ReadonlyMap<string, Ruling>;
  readonly patterns: readonly PatternRuling[];
}

function tidy(word: string): string {
  return word.normalize('NFC').trim().replace(/\s+/g, ' ');
}

function contradiction(word: string, earlier: Ruling, later: Ruling): GateError | undefined {
  const outcome = (ruling: Ruling): string => (ruling.kind === 'replace' ? ruling.term.use : word);
  const origin = (ruling: Ruling): string => (ruling.kind === 'replace' ? ruling.term.origin : ruling.origin);
  if (outcome(earlier) === outcome(later)) return undefined;
  const message = {
    en: `"${word}" is to be written "${outcome(later)}" here, but "${outcome(earlier)}" at ${origin(earlier)}`,
    ko: `"${word}"의 표기가 여기서는 "${outcome(later)}", ${origin(earlier)}에서는 "${outcome(earlier)}"입니다. 하나만 남겨 주세요`,
  };
  return new GateError(at(origin(later), message));
}

function addRuleSet(
  { terms, keep }: RuleSet,
  rank: number,
  words: Map<string, Ruling>,
  patterns: PatternRuling[],
): void {
  const add = (written: string, origin: string, ruling: Ruling): void => {
    const pattern = patternOf(written.normalize('NFC').trim(), origin);
    if (pattern) return void patterns.push({ pattern, ruling });
    const word = tidy(written);
    const earlier = words.get(word.toLowerCase());
    const error = earlier?.rank === rank ? contradiction(word, earlier, ruling) : undefined;
    if (error) throw error;
    if (!earlier && word !== '') words.set(word.toLowerCase(), ruling);
  };
  const tidied = terms.map((term) => ({
    ...term,
    use: tidy(term.use),
    ...(term.reads && { reads: tidy(term.reads) }),
  }));
  for (const term of tidied)
    for (const word of term.not) add(word, term.origin, { kind: 'replace', term, rank });
  for (const { word, origin } of keep) add(word, origin, { kind: 'keep', origin, rank });
  for (const { use, origin } of tidied)
    if (!words.has(use.toLowerCase())) words.set(use.toLowerCase(), { kind: 'use', use, origin, rank });
}

/** The term that would replace this one's `use`. */
function nextTerm({ use }: TermRule, { words, patterns }: Table): TermRule | undefined {
  let ruling = words.get(use.toLowerCase());
  if (ruling?.kind === 'use') {
    const { rank } = ruling;
    ruling = patterns.find(
      (each) => each.ruling.rank <= rank && use.match(each.pattern)?.[0] === use,
    )?.ruling;
  }
  return ruling?.kind === 'replace' && ruling.term.use !== use ? ruling.term : undefined;
}

/** Follows A → B → C to its end, so that one fix is enough. */
function lastTerm(first: TermRule, table: Table): TermRule {
  const seen = new Set([first]);
  let term = first;
  for (let next = nextTerm(term, table); next; next = nextTerm(term, table)) {
    if (seen.has(next)) {
      const circle = [...seen, next].map(({ use }) => use).join(' → ');
      const message = {
        en: `these terms undo each other: ${circle} (see also ${term.origin})`,
        ko: `용어 규칙이 서로를 되돌립니다: ${circle} (${term.origin}도 확인해 주세요)`,
      };
      throw new GateError(at(next.origin, message));
    }
    seen.add((term = next));
  }
  return term;
}

export function buildTable(ruleSets: readonly RuleSet[]): Table {
  const words = new Map<string, Ruling>();
  const patterns: PatternRuling[] = [];
  ruleSets.forEach((ruleSet, rank) => addRuleSet(ruleSet, rank, words, patterns));
  const settled = (ruling: Ruling): Ruling =>
    ruling.kind === 'replace' ? { ...ruling, term: lastTerm(ruling.term, { words, patterns }) } : ruling;
  return {
    words: new Map([...words].map(([word, ruling]) => [word, settled(ruling)])),
    patterns: patterns.map(({ pattern, ruling }) => ({ pattern, ruling: settled(ruling) })),
  };
}
