import { indexGuides } from '../style/guides/retrieve.ts';
import type { GuideFile, GuideQuery } from '../style/guides/types.ts';
import type { DecisionModel, Score } from '../decide/types.ts';
import type { Parse } from '../markdown/types.ts';
import type { State } from '../decide/types.ts';
import type { OperatingPoint } from '../decide/threshold/operating-point.ts';
import { verdictOn } from '../decide/threshold/verdict.ts';
import { type Rate, rateOf } from './summary.ts';
import type { ContrastPair } from './wordings.ts';

const NEVER = { uses: 0, files: 0 };
const NO_LEAN = { english: 0, hangul: 0 };

/** A new site with nothing but its guide. */
function stateUnder(guide: GuideFile, word: GuideQuery, parse: Parse): State {
  const habit = {
    english: NEVER,
    hangul: NEVER,
    relatedEnglish: 0,
    relatedHangul: 0,
    inPhrases: 0,
    inCode: 0,
  };
  const excerpts = indexGuides([guide], parse)(word);
  return {
    sentence: `${word.hangul}의 동작을 살펴본다.`,
    evidence: { word, isGuessed: false, excerpts, habit, englishInPost: 0, siteLean: NO_LEAN },
  };
}

/** The pairs in which the word is reported under one rule, and kept under the reversed rule. */
export async function contrastRate(
  pairs: readonly ContrastPair[],
  { model, point, parse }: { model: DecisionModel; point: OperatingPoint; parse: Parse },
): Promise<Rate> {
  const states = pairs.flatMap(({ word, forEnglish, forHangul }) =>
    [forEnglish, forHangul].map((guide) => stateUnder(guide, word, parse)),
  );
  const scores = await model.score(states);
  const isRight = states.map(({ evidence }, index) => {
    const { isKept, probability } = verdictOn(evidence, scores[index] as Score, point);
    return index % 2 === 0 ? !isKept && probability > 0.5 : isKept && probability < 0.5;
  });
  return rateOf([...pairs.keys()], (pair) => isRight[2 * pair] === true && isRight[2 * pair + 1] === true);
}
