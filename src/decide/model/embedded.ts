import { readFileSync } from 'node:fs';
import { assetPath, readAsset } from '../../assets.ts';
import { sha256 } from '../../base/hash.ts';
import { once } from '../../base/memo.ts';
import { loadLexicon } from '../../terms/lexicon/load.ts';
import { openSession } from '../session.ts';
import { type DecisionModel, STATE_FORMAT } from '../types.ts';
import { inputsOf } from './inputs.ts';
import { vocabularyOf } from './vocabulary.ts';

export const MODEL_FILE = 'model/decision.onnx';
export const VOCABULARY_FILE = 'model/vocabulary.tsv';

/** Rows for one inference. More would only take memory. */
const BATCH = 1024;

/** Loads nothing until something needs scoring. Training passes the files of a model that does not ship. */
export function embeddedModel(
  env: NodeJS.ProcessEnv,
  graph: () => Uint8Array = once(() => readFileSync(assetPath(MODEL_FILE))),
  words: () => string = once(() => readAsset(VOCABULARY_FILE)),
): DecisionModel {
  const vocabulary = vocabularyOf(words);
  const session = once(() => openSession(graph(), env));
  return {
    name: 'embedded',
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
