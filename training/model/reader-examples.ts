import { passagesOf } from '../../src/style/guides/passages.ts';
import { indexGuides } from '../../src/style/guides/retrieve.ts';
import type { Excerpt, GuideFile, GuideQuery } from '../../src/style/guides/types.ts';
import { contrastPairs, singleGuides, type Wordings } from '../../src/evaluate/wordings.ts';
import { encodeExcerpt } from '../../src/decide/model/excerpt-features.ts';
import type { Stance } from '../../src/decide/model/types.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';

export interface Example {
  readonly ids: readonly number[];
  readonly stance: Stance;
}

export function retrieved(guide: GuideFile, word: GuideQuery): readonly Excerpt[] {
  return indexGuides([guide], parseFast)(word);
}

/** Each excerpt as it is and under a title, which real guides have and which must change nothing. */
function bothWays(excerpts: readonly Excerpt[]): Excerpt[] {
  return excerpts.flatMap((excerpt) => [
    excerpt,
    { ...excerpt, context: ['번역 용어 가이드', ...excerpt.context] },
  ]);
}

function examples(excerpts: readonly Excerpt[], word: GuideQuery, stance: Stance): Example[] {
  return excerpts.map((excerpt) => ({ ids: encodeExcerpt(excerpt, word), stance }));
}

/** What retrieval finds in the training wordings, and the passages of silent ones that it passes over. */
export function trainingExamples(dataset: Wordings): Example[] {
  const pairs = [...contrastPairs(dataset, 'training')].flatMap(
    ({ word, forEnglish, forHangul, namesWord }) => {
      const found = (guide: GuideFile): Excerpt[] =>
        bothWays(retrieved(guide, word)).filter((excerpt) => excerpt.namesWord === namesWord);
      return [...examples(found(forEnglish), word, 'english'), ...examples(found(forHangul), word, 'hangul')];
    },
  );
  const singles = [...singleGuides(dataset, 'training')].flatMap(({ word, guide, stance }) => {
    const passedOver =
      stance === 'silent'
        ? passagesOf(guide, parseFast).map((passage) => ({ ...passage, namesWord: true }))
        : [];
    return examples([...bothWays(retrieved(guide, word)), ...passedOver], word, stance);
  });
  return [...pairs, ...singles];
}
