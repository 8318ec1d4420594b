import { englishKey } from '../../base/english-key.ts';
import type { Span } from '../../base/span.ts';
import { isSameWord } from '../../terms/fit.ts';
import { guardAt, guardOfRule, isSilent } from '../../terms/guards/guard.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { OPAQUE, type ProseBlock } from '../../markdown/types.ts';
import { isInCompound, isWholeWord, takesParticle } from './boundary.ts';
import { particleFor } from '../../terms/particle.ts';
import { buildTable, type Ruling, rulingAt } from './table.ts';
import { searchFor } from './trie.ts';
import type { RuleMatch, Rules, RuleSet, TermRule } from './types.ts';

interface Hit extends Span {
  readonly ruling: Ruling;
  /** It is joined to another word. */
  readonly isPart?: boolean;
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

/** `dataType` is a variable, unless the rule lists it so or is about letter case. */
function isVariable(text: string, { use, not }: TermRule): boolean {
  return /^[a-z]{2,}[A-Z][a-z]/.test(text) && /[가-힣]/.test(use) && !not.includes(text);
}

/** A rule on a common noun also meets names with its letters: Bootstrap, Teams, `HOSTNAME`. */
function mayBeName(text: string, { use, not }: TermRule, lexicon: Lexicon): boolean {
  if (!/^[A-Z]/.test(text) || !/[가-힣]/.test(use) || lexicon.lookup(use)?.isName) return false;
  if (not.some((word) => word === text || word.startsWith('/'))) return false;
  const name = lexicon.nameOf(englishKey(text));
  if (name) return name.isAlsoWord && name.spellings.includes(text);
  if (/^[A-Z]{4,}$/.test(text)) return true;
  return (
    /^[A-Z][a-z]+s$/.test(text) && !not.some((word) => /^[A-Z]/.test(word) || word === text.toLowerCase())
  );
}

/** A compound survives a respelling of one of its words. Another word or script would be glued on: 에러message. */
function isRespelling(text: string, use: string, lexicon: Lexicon): boolean {
  if (!/^[가-힣]+$/.test(use) || Math.abs(use.length - text.length) > 1) return false;
  return isSameWord({ written: text, use, kind: 'spelling', lexicon });
}

/** `neighbours` are the hits on either side. */
function matchOf(block: ProseBlock, hit: Hit, neighbours: readonly Hit[], lexicon: Lexicon): RuleMatch[] {
  const { start, end, ruling } = hit;
  const text = block.text.slice(start, end);
  if (ruling.kind !== 'replace') {
    // In another letter case, a `use` only shields its words from shorter terms.
    const isSettled = ruling.kind === 'keep' || ruling.use === text || /[가-힣]/.test(text);
    return isSettled && guardAt(block, hit, lexicon) !== 'gloss'
      ? [{ kind: 'keep', block, start, end, text, origin: ruling.origin }]
      : [];
  }
  const { term } = ruling;
  const rivals = neighbours
    .filter((other) => other.ruling.kind === 'replace' && other.ruling.term.use === term.use)
    .map((other) => block.text.slice(other.start, other.end));
  const guard = guardOfRule(block, hit, [term.use, ...rivals], lexicon);
  if (isSilent(guard) || isVariable(text, term)) return [];
  const isGlued = hit.isPart && !isRespelling(text, term.use, lexicon);
  const doubt = isGlued ? 'half-phrase' : mayBeName(text, term, lexicon) ? 'name' : undefined;
  const particle = takesParticle(block.text, end, term, lexicon)
    ? particleFor(block, hit, term, lexicon)
    : undefined;
  return [{ kind: 'violation', block, start, end, text, term, hold: guard ?? doubt, particle }];
}

/** Earlier rule sets win. Throws a `GateError` for a bad pattern, and for terms that contradict each other. */
export function compileRules(ruleSets: readonly RuleSet[], lexicon: Lexicon): Rules {
  const { words, patternsFor } = buildTable(ruleSets);
  if (words.size === 0 && !patternsFor) return () => [];
  const search = searchFor(words);

  return (block) => {
    const { text } = block;
    const hits: Hit[] = [];
    const consider = (start: number, end: number, ruling: Ruling): void => {
      const isAnywhere = ruling.kind === 'replace' && ruling.term.rewrite;
      const isPart = !isAnywhere && !isWholeWord(text, start, end, lexicon);
      // A space in the replacement would cut a compound at the wrong place.
      const reachesParts = ruling.kind === 'replace' && !ruling.term.use.includes(' ');
      if (isPart && !(reachesParts && isInCompound(text, start, end, lexicon))) return;
      if (ruling.kind !== 'replace' || !isAlreadyRight(text, { start, end }, ruling.term.use))
        hits.push({ start, end, ruling, isPart });
      else if (text.slice(start, end) === ruling.term.use)
        hits.push({
          start,
          end,
          ruling: { kind: 'use', use: ruling.term.use, origin: ruling.term.origin, rank: ruling.rank },
        });
    };
    search(text, consider);
    for (const { pattern, ruling } of patternsFor?.(text) ?? [])
      for (const match of pattern.find(text)) {
        const own = !match.groups[0]?.includes(OPAQUE) && rulingAt(text, match, ruling);
        if (own) consider(match.start, match.end, own);
      }
    if (hits.length === 0) return [];
    const winners = withoutOverlaps(hits, text.length);
    return winners.flatMap((hit, index) =>
      matchOf(block, hit, [winners[index - 1] ?? [], winners[index + 1] ?? []].flat(), lexicon),
    );
  };
}
