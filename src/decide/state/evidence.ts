import { englishKey } from '../../base/english-key.ts';
import { memoize, once } from '../../base/memo.ts';
import { linesStartingWith } from '../../base/sorted.ts';
import type { GuideQuery, Guides } from '../../style/guides/types.ts';
import type { Counted, HabitIndex, OtherPosts, Tally } from '../../style/habit/habit-index.ts';
import type { Vocabulary } from '../../style/habit/lean.ts';
import { SENTENCE_START, type Usage } from '../../style/habit/usage.ts';
import type { Loanword } from '../../terms/lexicon/types.ts';
import { familyOf, SHORTEST_ROOT } from './family.ts';
import type { Evidence } from './types.ts';

/** One English reading of a loanword, with what does not depend on the post. */
interface Reading {
  readonly key: string;
  readonly query: GuideQuery;
  readonly isGuessed: boolean;
  readonly excerpts: Evidence['excerpts'];
  readonly alone: Counted;
  readonly inPhrases: Counted;
  readonly inCode: Counted;
  readonly spellings: readonly Counted[];
  readonly relatedEnglish: readonly Counted[];
  readonly relatedHangul: readonly Counted[];
  readonly casings: readonly string[];
}

export interface WordEvidence {
  readonly evidence: Evidence;
  /** The word has other English readings, and the site has not ruled them out. */
  readonly rivalReadings: readonly string[];
}

export type GatherEvidence = (usage: Usage, others: OtherPosts) => (loanword: Loanword) => WordEvidence;

const SETTLED_USES = 3;
const SETTLED_SHARE = 0.9;

function sum(others: OtherPosts, terms: readonly Counted[]): Tally {
  let uses = 0;
  let files = 0;
  for (const term of terms) {
    const tally = others.tally(term);
    uses += tally.uses;
    files += tally.files;
  }
  return { uses, files };
}

/** The site's commonest spelling. The start of a sentence counts only where there is nothing else to go by. */
function casedAsSite(
  reading: Reading,
  usage: Usage,
  usesElsewhere: (casing: string) => number,
  postCasings: () => readonly string[],
): string {
  const prefix = `${reading.key}=`;
  const inPost = usage.english.has(reading.key) ? linesStartingWith(postCasings(), prefix) : [];
  const written = [prefix + reading.query.english, ...[...reading.casings, ...inPost].sort()].map((term) => ({
    spelling: term.slice(prefix.length),
    uses: usesElsewhere(term) + (usage.casing.get(term) ?? 0),
  }));
  const midSentence = written.filter(
    ({ spelling, uses }) => uses > 0 && !spelling.startsWith(SENTENCE_START),
  );
  const best = (midSentence.length > 0 ? midSentence : written).reduce((a, b) => (b.uses > a.uses ? b : a));
  return best.spelling.replace(SENTENCE_START, '');
}

export function evidenceGatherer(vocabulary: Vocabulary, habit: HabitIndex, guides: Guides): GatherEvidence {
  // A word's many possible relatives start alike, so one search of the habit serves them all.
  const englishStartingWith = memoize((start: string) => new Set(habit.terms('english', start)));
  const writesEnglish = (key: string): boolean => englishStartingWith(key.slice(0, SHORTEST_ROOT)).has(key);
  const inHangul = (spelling: string): Counted => habit.tally('hangul', spelling);

  function readingOf({ hangul, isName }: Loanword, english: string): Reading {
    const key = englishKey(english);
    const variants = vocabulary.spellings(key).filter((spelling) => spelling !== hangul);
    const query = { hangul, english, variants, isName };
    const family = familyOf(english);
    const writtenFamily = family.flatMap((relative) => vocabulary.spellings(relative));
    return {
      key,
      query,
      isGuessed: vocabulary.keyOf(hangul) === undefined,
      excerpts: guides(query),
      alone: habit.tally('english', key),
      inPhrases: habit.tally('phrase', key),
      inCode: habit.tally('code', key),
      spellings: [hangul, ...variants].map(inHangul),
      relatedEnglish: family.filter(writesEnglish).map((relative) => habit.tally('english', relative)),
      relatedHangul: writtenFamily.map(inHangul).filter(({ term, uses }) => term !== hangul && uses > 0),
      casings: habit.terms('casing', `${key}=`),
    };
  }

  const known = new Map<string, readonly [Reading, ...Reading[]]>();
  function readingsOf(loanword: Loanword): readonly [Reading, ...Reading[]] {
    const commonest = loanword.english[0];
    const earlier = known.get(loanword.hangul);
    if (earlier?.[0].query.english === commonest) return earlier;
    const rest = loanword.english.slice(1).map((english) => readingOf(loanword, english));
    const readings = [readingOf(loanword, commonest), ...rest] as const;
    known.set(loanword.hangul, readings);
    return readings;
  }

  return (usage, others) => {
    const postCasings = once(() => [...usage.casing.keys()].sort());
    const usesElsewhere = (casing: string): number => others.tally(habit.tally('casing', casing)).uses;
    const englishInPost = (key: string): number => usage.english.get(key) ?? 0;
    const englishUses = ({ key, alone }: Reading): number => others.tally(alone).uses + englishInPost(key);
    const support = (reading: Reading): number =>
      englishUses(reading) + (reading.excerpts.some((excerpt) => excerpt.namesWord) ? 0.5 : 0);

    function rivalsOf(chosen: Reading, readings: readonly Reading[]): string[] {
      const rivals = readings.filter((reading) => reading !== chosen);
      const allUses = readings.reduce((total, reading) => total + englishUses(reading), 0);
      // A site that writes `fetch` has not settled 패치: it may just never have needed `patch`.
      const isSettled =
        chosen === readings[0] && englishUses(chosen) >= Math.max(SETTLED_USES, SETTLED_SHARE * allUses);
      return isSettled ? [] : rivals.map((reading) => reading.query.english);
    }

    return memoize((loanword: Loanword): WordEvidence => {
      const readings = readingsOf(loanword);
      const reading = readings.reduce((best, next) => (support(next) > support(best) ? next : best));
      const { key, query } = reading;
      return {
        rivalReadings: readings.length > 1 ? rivalsOf(reading, readings) : [],
        evidence: {
          word:
            englishUses(reading) > 0
              ? { ...query, english: casedAsSite(reading, usage, usesElsewhere, postCasings) }
              : query,
          isGuessed: reading.isGuessed,
          excerpts: reading.excerpts,
          habit: {
            english: others.tally(reading.alone),
            hangul: sum(others, reading.spellings),
            relatedEnglish: sum(others, reading.relatedEnglish).uses,
            relatedHangul: sum(others, reading.relatedHangul).uses,
            inPhrases: others.tally(reading.inPhrases).uses,
            inCode: others.tally(reading.inCode).files,
          },
          englishInPost: englishInPost(key),
          siteLean: others.leans[query.isName ? 'names' : 'terms'],
        },
      };
    });
  };
}
