import type { Post, ReadPost } from '../terms/post.ts';
import type { DecisionModel, Score } from '../decide/model/types.ts';
import type { Parse } from '../markdown/types.ts';
import { type Examination, examiner, type Knowledge } from '../decide/state/examine.ts';
import type { OperatingPoint } from '../decide/threshold/operating-point.ts';
import { type Verdict, verdictOn } from '../decide/threshold/verdict.ts';
import { findingsOf } from './findings.ts';
import type { Finding } from './types.ts';

/** Everything that a check needs, with no file access left to do. */
export interface Gate extends Knowledge {
  readonly parse: Parse;
  readonly readPost: ReadPost;
  readonly model: DecisionModel;
  /** Asked after scoring, when a server has said which version answered. */
  readonly operatingPoint: () => OperatingPoint;
}

export interface Judgement {
  readonly examination: Examination;
  /** One for each open case. */
  readonly verdicts: readonly Verdict[];
  readonly findings: readonly Finding[];
}

export type Judge = (posts: readonly Post[], options?: { readonly all?: boolean }) => Promise<Judgement[]>;

/** Judges posts in one batch. A post's findings do not depend on which others come with it. */
export function judgeWith(gate: Gate): Judge {
  const examine = examiner(gate);
  return async (posts, { all = false } = {}) => {
    const examinations = posts.map(examine);
    const states = examinations.flatMap((examination) => examination.open);
    const scores = states.length > 0 ? await gate.model.score(states) : [];
    const point = gate.operatingPoint();
    let next = 0;
    return examinations.map((examination) => {
      const verdicts = examination.open.map(({ evidence }) =>
        verdictOn(evidence, scores[next++] as Score, point),
      );
      const findings = findingsOf(examination, verdicts, { lexicon: gate.lexicon, parse: gate.parse, all });
      return { examination, verdicts, findings };
    });
  };
}
