import type { Message } from '../base/message.ts';
import { englishKey } from '../base/english-key.ts';
import type { Priors } from '../decide/model/priors.ts';
import type { Evidence } from '../decide/types.ts';
import type { Outcome } from './outcomes.ts';
import type { LabelledWord } from './types.ts';

export interface Baseline {
  readonly name: Message;
  readonly probability: (evidence: Evidence) => number;
}

function share(english: number, hangul: number): number {
  return (english + 0.5) / (english + hangul + 1);
}

/** `banned` holds the Hangul that a list of regex rules would put into English. */
export function baselinesFor(
  words: readonly LabelledWord[],
  banned: ReadonlySet<string>,
  priors: Priors,
): Baseline[] {
  const majority = Number(words.filter((word) => word.label === 'revert').length > words.length / 2);
  return [
    { name: { en: 'majority class', ko: '다수 클래스' }, probability: () => majority },
    { name: { en: 'rules alone', ko: '규칙만' }, probability: ({ word }) => Number(banned.has(word.hangul)) },
    {
      name: { en: 'fixed dictionary', ko: '고정 사전' },
      probability({ word }) {
        const { english, hangul } = priors(englishKey(word.english));
        return share(english, hangul);
      },
    },
    {
      name: { en: 'plain counting', ko: '단순 집계' },
      probability: ({ habit, englishInPost }) => share(habit.english.uses + englishInPost, habit.hangul.uses),
    },
  ];
}

/** A baseline has no threshold: it acts on whatever it thinks more likely than not. */
export function baselineOutcome(word: LabelledWord, baseline: Baseline): Outcome {
  const uses = word.uses.map((use) => ({ ...use, probability: baseline.probability(use.state.evidence) }));
  const acted = uses.filter((use) => use.probability > 0.5);
  const count = (some: typeof uses): number => some.reduce((sum, use) => sum + use.count, 0);
  const hasError = acted.some((use) => use.ceiling !== 'warning');
  return {
    word,
    label: word.label,
    probability: uses.reduce((sum, use) => sum + use.count * use.probability, 0) / count(uses),
    uses: count(uses),
    fixedUses: count(acted.filter((use) => use.ceiling === 'fix')),
    hasError,
    isFlagged: acted.length > 0,
    risk: Number(hasError),
  };
}
