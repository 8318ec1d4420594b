// What a web page would write around the core. It is handed the assets, the runtime and the posts.
import { checkPosts } from '../../src/check.ts';
import { scorerOf } from '../../src/decide/model/inputs.ts';
import { vocabularyOf } from '../../src/decide/model/vocabulary.ts';
import { shippedPoint } from '../../src/decide/threshold/calibration.ts';
import { parseReference } from '../../src/markdown/parse-reference.ts';
import { guidesOf } from '../../src/style/guides/adviser.ts';
import { countHabit, indexHabit } from '../../src/style/habit/habit.ts';
import { compileRules } from '../../src/style/rules/compile.ts';
import { createLexicon } from '../../src/terms/lexicon/lexicon.ts';
import { readerOf } from '../../src/terms/post.ts';

export async function check({ table, vocabulary, threshold, infer, config, guide, drafts, fix }) {
  const lexicon = createLexicon(table);
  const reader = readerOf(parseReference, lexicon);
  const posts = drafts.map(reader.readPost);
  const guides = guidesOf([guide], reader);
  const review = (_, findings) => findings;
  const gate = {
    ...reader,
    guides,
    rules: compileRules([config, guides.unscanned], lexicon),
    checks: config.checks,
    habit: indexHabit(countHabit(posts)),
    model: { score: scorerOf(infer, vocabularyOf(vocabulary), lexicon) },
    operatingPoint: () => shippedPoint(threshold, config.errorBudget),
    review,
  };
  const given = posts.map((post) => ({ post }));
  return checkPosts(gate, given, { all: false, fix, review });
}
