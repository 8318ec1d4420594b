import { englishKey } from '../../src/base/english-key.ts';
import type { Span } from '../../src/base/span.ts';

export interface Found extends Span {
  readonly english: readonly string[];
}

export interface Sentence {
  readonly text: string;
  readonly found: readonly Found[];
}

export interface Use {
  readonly hangul: string;
  readonly english: string;
  readonly isFound: boolean;
  /** Whether the label is among the readings, and whether it is the first. */
  readonly isRight: boolean;
  readonly isFirst: boolean;
}

export interface Score {
  readonly uses: readonly Use[];
  /** Candidates on no labelled word. */
  readonly korean: readonly string[];
  readonly candidates: number;
}

/** Labels a foreign word that is no term, such as a person or a place. Finding it is neither right nor wrong. */
const NOT_A_TERM = '-';

/** `labels` are `hangul=english`, in reading order and separated by commas. A phrase is labelled word by word. */
export function scoreSentence({ text, found }: Sentence, labels: string): Score {
  const uses: Use[] = [];
  const unlabelled = new Set(found);
  let end = 0;
  for (const label of labels.split(',').filter(Boolean)) {
    const [hangul = '', english = ''] = label.split('=');
    const start = text.indexOf(hangul, end);
    if (start < 0 || !english) throw new Error(`The label ${label} does not fit: ${text}`);
    end = start + hangul.length;
    const touching = found.filter((candidate) => candidate.start < end && start < candidate.end);
    for (const candidate of touching) unlabelled.delete(candidate);
    if (english === NOT_A_TERM) continue;

    const whole = touching.find((candidate) => candidate.start <= start && end <= candidate.end);
    const isPart = whole !== undefined && whole.end - whole.start > hangul.length;
    const rank = (whole?.english ?? [])
      .map(englishKey)
      .findIndex((key) => (isPart ? key.includes(englishKey(english)) : key === englishKey(english)));
    uses.push({ hangul, english, isFound: whole !== undefined, isRight: rank >= 0, isFirst: rank === 0 });
  }
  const korean = [...unlabelled].map((candidate) => text.slice(candidate.start, candidate.end));
  return { uses, korean, candidates: found.length };
}
