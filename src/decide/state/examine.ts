import type { Post } from '../../terms/post.ts';
import { sentenceAt } from '../../terms/sentence.ts';
import type { Candidate } from '../../terms/types.ts';
import type { Guides } from '../../style/guides/types.ts';
import type { HabitIndex } from '../../style/habit/habit-index.ts';
import type { Vocabulary } from '../../style/habit/lean.ts';
import type { CountUsage } from '../../style/habit/usage.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { HAS_HANGUL } from '../../markdown/page.ts';
import type { ProseBlock } from '../../markdown/types.ts';
import type { RuleMatch, Rules } from '../../style/rules/types.ts';
import { evidenceGatherer } from './evidence.ts';
import { soundCandidates } from './sound-candidates.ts';
import type { Evidence, State } from './types.ts';

/** What a site knows before it sees a post. */
export interface Knowledge {
  readonly lexicon: Lexicon;
  readonly vocabulary: Vocabulary;
  readonly countUsage: CountUsage;
  readonly rules: Rules;
  readonly guides: Guides;
  readonly habit: HabitIndex;
}

/** A candidate that no rule settles. Most are kept silently, so the sentence is cut only when it is read. */
export class OpenCase implements State {
  readonly candidate: Candidate;
  readonly evidence: Evidence;
  readonly rivalReadings: readonly string[];
  readonly isBySound: boolean;

  constructor(
    candidate: Candidate,
    evidence: Evidence,
    rivalReadings: readonly string[],
    isBySound: boolean,
  ) {
    this.candidate = candidate;
    this.evidence = evidence;
    this.rivalReadings = rivalReadings;
    this.isBySound = isBySound;
  }

  get sentence(): string {
    return sentenceAt(this.candidate.block, this.candidate);
  }
}

export interface Examination {
  readonly post: Post;
  readonly matches: readonly RuleMatch[];
  readonly open: readonly OpenCase[];
  readonly siteWritesPair: (pair: string) => boolean;
}

export type Examine = (post: Post) => Examination;

function settledPlaces(matches: readonly RuleMatch[]): (candidate: Candidate) => boolean {
  const marks = new Map<ProseBlock, Uint8Array>();
  for (const { block, start, end } of matches) {
    marks.set(block, (marks.get(block) ?? new Uint8Array(block.text.length)).fill(1, start, end));
  }
  return ({ block, start, end }) => marks.get(block)?.subarray(start, end).includes(1) ?? false;
}

/** Runs the regex pass over a post, and builds the state of every candidate that it leaves. */
export function examiner({ lexicon, vocabulary, countUsage, rules, guides, habit }: Knowledge): Examine {
  const gather = evidenceGatherer(vocabulary, habit, guides);
  const findBySound = soundCandidates(lexicon, habit);

  return (post) => {
    const usage = countUsage(post);
    const others = habit.without(post.path, usage);
    const evidenceOn = gather(usage, others);
    const matches = post.prose.blocks.flatMap((block) => (HAS_HANGUL.test(block.text) ? rules(block) : []));
    const isSettled = settledPlaces(matches);

    const open: OpenCase[] = [];
    const consider = (candidate: Candidate, isBySound: boolean): void => {
      if (candidate.isGloss || isSettled(candidate)) return;
      const { evidence, rivalReadings } = evidenceOn(candidate.loanword);
      open.push(new OpenCase(candidate, evidence, rivalReadings, isBySound));
    };
    for (const candidate of post.words.candidates) consider(candidate, false);
    for (const candidate of findBySound(post.words.unknown, usage, others.counted)) consider(candidate, true);

    return {
      post,
      matches,
      open,
      siteWritesPair: (pair) => usage.pair.has(pair) || others.tally(habit.tally('pair', pair)).uses > 0,
    };
  };
}
