import type { Span } from '../../base/span.ts';
import { glossesIn, lexiconMeanings } from '../../terms/guards/gloss.ts';
import { touches } from '../../terms/spans.ts';
import { REACH } from '../../terms/hangul/letters.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { OPAQUE, type ProseBlock } from '../../markdown/types.ts';
import { isWholeWord } from './boundary.ts';
import { particleFor } from './particle.ts';
import { buildTable, type Ruling } from './table.ts';
import { searchFor } from './trie.ts';
import type { RuleMatch, Rules, RuleSet } from './types.ts';

interface Hit extends Span {
  readonly ruling: Ruling;
}

/** Between equal matches of one rule set. */
const PRECEDENCE = { keep: 0, replace: 1, use: 2 } as const;

/** Whether the text is the term's `use`, or part of it: the Node of Node.js. */
function isAlreadyRight(text: string, { start, end }: Span, use: string): boolean {
  if (end - start > use.length) return false;
  const around = text.slice(Math.max(0, end - use.length), start + use.length);
  return end - start === use.length ? around === use : around.toLowerCase().includes(use.toLowerCase());
}

/** The longest of overlapping hits wins, then the earlier rule set. */
function withoutOverlaps(hits: Hit[], length: number): Hit[] {
  if (hits.length < 2) return hits;
  hits.sort(
    (a, b) =>
      b.end - b.start - (a.end - a.start) ||
      a.ruling.rank - b.ruling.rank ||
      PRECEDENCE[a.ruling.kind] - PRECEDENCE[b.ruling.kind],
  );
  const taken = new Uint8Array(length);
  const winners = hits.filter(({ start, end }) => {
    // No earlier hit is shorter, so one that overlaps covers an end of this one.
    if (taken[start] || taken[end - 1]) return false;
    taken.fill(1, start, end);
    return true;
  });
  return winners.sort((a, b) => a.start - b.start);
}

function isNearBracket(text: string, { start, end }: Span): boolean {
  return /[(（]/.test(text.slice(Math.max(0, start - REACH), end + REACH));
}

/** A word beside its replacement is a gloss too, also where the lexicon knows neither: 챕터(장). */
function withoutGlosses(block: ProseBlock, hits: Hit[], lexicon: Lexicon): Hit[] {
  if (!hits.some((hit) => isNearBracket(block.text, hit))) return hits;
  const uses = new Map<string, string>();
  for (const { start, end, ruling } of hits)
    if (ruling.kind === 'replace')
      uses.set(block.text.slice(start, end).replace(/[\s-]+/g, ' '), ruling.term.use);
  const listed = lexiconMeanings(lexicon);
  const glosses = glossesIn(block, (words) => {
    const use = uses.get(words);
    return use === undefined ? listed(words) : [use, ...listed(words)];
  });
  return hits.filter(({ start, end }) => !touches(glosses, start, end));
}

function matchOf(block: ProseBlock, hit: Hit, lexicon: Lexicon): RuleMatch[] {
  const { start, end, ruling } = hit;
  const text = block.text.slice(start, end);
  if (ruling.kind === 'replace') {
    const particle = particleFor(block, hit, ruling.term, lexicon);
    return [{ kind: 'violation', block, start, end, text, term: ruling.term, ...(particle && { particle }) }];
  }
  // An English `use` only shields its words from shorter terms. The model never judges English.
  const isSettled = ruling.kind === 'keep' || /[가-힣]/.test(text);
  return isSettled ? [{ kind: 'keep', block, start, end, text, origin: ruling.origin }] : [];
}

/** Earlier rule sets win. Throws a `GateError` for a bad pattern, and for terms that contradict each other. */
export function compileRules(ruleSets: readonly RuleSet[], lexicon: Lexicon): Rules {
  const { words, patterns } = buildTable(ruleSets);
  if (words.size === 0 && patterns.length === 0) return () => [];
  const search = searchFor(words);

  return (block) => {
    const { text } = block;
    const hits: Hit[] = [];
    const consider = (start: number, end: number, ruling: Ruling): void => {
      if (!isWholeWord(text, start, end, lexicon)) return;
      if (ruling.kind !== 'replace' || !isAlreadyRight(text, { start, end }, ruling.term.use))
        hits.push({ start, end, ruling });
      else if (text.slice(start, end) === ruling.term.use)
        hits.push({ start, end, ruling: { kind: 'use', origin: ruling.term.origin, rank: ruling.rank } });
    };
    search(text, consider);
    for (const { pattern, ruling } of patterns)
      for (const { 0: match, index } of text.matchAll(pattern))
        if (match !== '' && !match.includes(OPAQUE)) consider(index, index + match.length, ruling);
    if (hits.length === 0) return [];
    const winners = withoutGlosses(block, withoutOverlaps(hits, text.length), lexicon);
    return winners.flatMap((hit) => matchOf(block, hit, lexicon));
  };
}
