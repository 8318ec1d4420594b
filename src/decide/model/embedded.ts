import { readFileSync } from 'node:fs';
import { assetPath, readAsset } from '../../assets.ts';
import { sha256 } from '../../base/hash.ts';
import { once } from '../../base/memo.ts';
import { loadLexicon } from '../../terms/lexicon/load.ts';
import { type Infer, MODEL_FILE, openSession, runtimeFor } from '../session.ts';
import { type DecisionModel, STATE_FORMAT } from '../types.ts';
import { inputsOf } from './inputs.ts';
import { vocabularyOf } from './vocabulary.ts';

export const VOCABULARY_FILE = 'model/vocabulary.tsv';

/** Rows for one inference. More would only take memory. */
const BATCH = 1024;

/** Loads nothing until something needs scoring. A `thread` has the graph open already. */
export function embeddedModel(env: NodeJS.ProcessEnv, thread?: Infer): DecisionModel {
  const graph = once(() => readFileSync(assetPath(MODEL_FILE)));
  const words = once(() => readAsset(VOCABULARY_FILE));
  const vocabulary = vocabularyOf(words);
  const session = once(async () => thread ?? openSession(graph(), runtimeFor(env)));
  return {
    name: 'embedded',
    worksAside: thread !== undefined,
    identity: once(() => ({
      model: `embedded-${sha256(graph(), words()).slice(0, 16)}`,
      question: 'form',
      stateFormat: STATE_FORMAT,
    })),
    async score(states) {
      const scores: number[] = [];
      for (let start = 0; start < states.length; start += BATCH) {
        const infer = await session();
        const { probability = [] } = await infer(
          inputsOf(states.slice(start, start + BATCH), vocabulary, loadLexicon()),
        );
        scores.push(...probability);
      }
      return scores;
    },
  };
}
