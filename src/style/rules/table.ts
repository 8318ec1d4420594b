import { addTo } from '../../base/grouped.ts';
import { at, GateError } from '../../base/message.ts';
import { type Match, matchesWhole, type Pattern, patternOf } from './pattern.ts';
import { searchFor } from './trie.ts';
import type { RuleSet, TermRule } from './types.ts';
import { inflectedRule } from './verbs.ts';

/** What to do with a word. A lower `rank` is an earlier rule set. */
export type Ruling = { readonly rank: number } & (
  | { readonly kind: 'replace'; readonly term: TermRule }
  | { readonly kind: 'keep'; readonly origin: string }
  | { readonly kind: 'use'; readonly use: string; readonly origin: string }
);

interface PatternRuling {
  readonly pattern: Pattern;
  readonly ruling: Ruling;
}

/** All rule sets as one, in which no replacement is itself to be replaced. */
export interface Table {
  /** By lower-case word. */
  readonly words: ReadonlyMap<string, Ruling>;
  /** The patterns that may match a text, in the order written. Undefined when there are none at all. */
  readonly patternsFor: ((text: string) => readonly PatternRuling[]) | undefined;
}

export function tidy(word: string): string {
  return word.normalize('NFC').trim().replace(/\s+/g, ' ');
}

function contradiction(word: string, earlier: Ruling, later: Ruling): GateError | undefined {
  const outcome = (ruling: Ruling): string => (ruling.kind === 'replace' ? ruling.term.use : word);
  const origin = (ruling: Ruling): string => (ruling.kind === 'replace' ? ruling.term.origin : ruling.origin);
  if (outcome(earlier) === outcome(later)) return undefined;
  const message = {
    en: `"${word}" is to be written "${outcome(later)}" here, but "${outcome(earlier)}" at ${origin(earlier)}`,
    ko: `"${word}" 표기 규칙이 충돌합니다. 여기서는 "${outcome(later)}", ${origin(earlier)}에서는 "${outcome(earlier)}"입니다. 하나만 남기세요`,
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
  const inflected = tidied.flatMap((term) =>
    term.not.flatMap((word) => inflectedRule(tidy(word), term) ?? []),
  );
  for (const term of [...tidied, ...inflected])
    for (const word of term.not) add(word, term.origin, { kind: 'replace', term, rank });
  for (const { word, origin } of keep) add(word, origin, { kind: 'keep', origin, rank });
  for (const { use, origin } of tidied)
    if (!words.has(use.toLowerCase())) words.set(use.toLowerCase(), { kind: 'use', use, origin, rank });
}

/** The term that would replace this one's `use`. */
function nextTerm({ use }: TermRule, { words, patternsFor }: Table): TermRule | undefined {
  let ruling = words.get(use.toLowerCase());
  if (ruling?.kind === 'use') {
    const { rank } = ruling;
    ruling = patternsFor?.(use).find(
      (each) => each.ruling.rank <= rank && matchesWhole(each.pattern, use),
    )?.ruling;
  }
  const next = ruling?.kind === 'replace' ? ruling.term : undefined;
  return next && next.use !== use && !(next.rewrite && next.use.includes('$')) ? next : undefined;
}

/** Follows A → B → C to its end, so that one fix is enough. */
function lastTerm(first: TermRule, table: Table, known: Map<TermRule, TermRule>): TermRule {
  const seen = new Set([first]);
  let term = first;
  for (let next = nextTerm(term, table); next && !known.has(term); next = nextTerm(term, table)) {
    if (seen.has(next)) {
      const circle = [...seen, next].map(({ use }) => use).join(' → ');
      const message = {
        en: `these terms undo each other: ${circle} (see also ${term.origin})`,
        ko: `용어 규칙이 서로 맞물려 원래 표기로 돌아갑니다: ${circle} (${term.origin}도 확인하세요)`,
      };
      throw new GateError(at(next.origin, message));
    }
    seen.add((term = next));
  }
  let last = known.get(term) ?? term;
  for (const each of [...seen].reverse()) {
    // A warning never becomes a fix through another term, nor a fix a warning.
    if (each.severity === 'warning' || last.severity === 'warning') last = each;
    known.set(each, last);
  }
  return last;
}

/** Forms that look like a plural and are words of their own. */
const NO_PLURAL =
  /^(?:new|http|window|rail|kubernete|canva|chao|bia|len|good|mean|statu|alia|redi|analytic|graphic)$/;

function pluralsOf(word: string): string[] {
  if (!/[a-z]{3}$/.test(word) || NO_PLURAL.test(word)) return [];
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`];
  if (/(?:ind|vert|matr)[ei]x$/.test(word)) return [`${word}es`, `${word.slice(0, -2)}ices`];
  if (word.endsWith('child')) return [`${word}ren`];
  return [/(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`];
}

/** A word that is listed outranks a plural. A rule about a name's spelling (node, Node.js) says nothing of `nodes`. */
function addPlurals(words: Map<string, Ruling>): void {
  for (const [word, ruling] of Array.from(words)) {
    if (ruling.kind === 'replace' && ruling.term.use.toLowerCase().includes(word)) continue;
    for (const plural of pluralsOf(word)) if (!words.has(plural)) words.set(plural, ruling);
  }
}

/** One search finds the clues of all patterns, so that a text is read only by the few that may match it. */
function indexPatterns(patterns: readonly PatternRuling[]): Table['patternsFor'] {
  if (patterns.length === 0) return undefined;
  const byClue = new Map<string, number[]>();
  const clueless: number[] = [];
  patterns.forEach(({ pattern }, index) => {
    if (!pattern.clues) clueless.push(index);
    for (const clue of pattern.clues ?? []) addTo(byClue, clue.toLowerCase(), index);
  });
  const search = searchFor(byClue, true);
  return (text) => {
    const lists = new Set([clueless]);
    search(text, (_start, _end, indexes) => lists.add(indexes));
    return [...new Set([...lists].flat())].sort((a, b) => a - b).flatMap((index) => patterns[index] ?? []);
  };
}

/** Whether an edge of a replacement would split an English word, or leave a Korean one in two scripts: 스picker. */
function breaksWord(text: string, { start, end }: Match, use: string): boolean {
  const [head = '', tail = ''] = [start, end].map((edge) => text.charAt(edge - 1) + text.charAt(edge));
  return /[a-z]{2}/i.test(`${head} ${tail}`) || (/[가-힣]{2}/.test(head) && /^[a-z]/i.test(use));
}

/** A pattern's ruling on one of its matches. Undefined where it leaves this one. */
export function rulingAt(text: string, match: Match, ruling: Ruling): Ruling | undefined {
  if (ruling.kind !== 'replace' || !ruling.term.rewrite) return ruling;
  const use = ruling.term.rewrite(match.groups);
  if (use === undefined) return undefined;
  const severity = breaksWord(text, match, use) ? 'warning' : ruling.term.severity;
  return { ...ruling, term: { ...ruling.term, use, severity } };
}

export function buildTable(ruleSets: readonly RuleSet[]): Table {
  const words = new Map<string, Ruling>();
  const patterns: PatternRuling[] = [];
  ruleSets.forEach((ruleSet, rank) => addRuleSet(ruleSet, rank, words, patterns));
  addPlurals(words);
  const asWritten: Table = { words, patternsFor: indexPatterns(patterns) };
  const known = new Map<TermRule, TermRule>();
  const settled = (ruling: Ruling): Ruling => {
    if (ruling.kind !== 'replace') return ruling;
    const last = lastTerm(ruling.term, asWritten, known);
    return ruling.term.rewrite ? ruling : { ...ruling, term: last };
  };
  return {
    words: new Map([...words].map(([word, ruling]) => [word, settled(ruling)])),
    patternsFor: indexPatterns(patterns.map(({ pattern, ruling }) => ({ pattern, ruling: settled(ruling) }))),
  };
}
