// The lexicon and the model that ship in the package.
import { memoizeWeakly, once } from '../base/memo.ts';
import { scorerOf } from '../decide/model/inputs.ts';
import { vocabularyOf } from '../decide/model/vocabulary.ts';
import { type DecisionModel, STATE_FORMAT } from '../decide/types.ts';
import { readAssetBytes, sha256 } from '../host.ts';
import { createLexicon, type Table } from '../terms/lexicon/lexicon.ts';
import { MODEL_FILE, openSession, runtimeFor } from './session.ts';

export const VOCABULARY_FILE = 'model/vocabulary.bin';

export const tableFile = (table: Table): string => `model/lexicon-${table}.bin`;

export const loadLexicon = once(() => createLexicon((table) => readAssetBytes(tableFile(table))));

/** Loads nothing until something needs scoring. */
export const embeddedModel = memoizeWeakly((env: NodeJS.ProcessEnv): DecisionModel => {
  const graph = once(() => new Uint8Array(readAssetBytes(MODEL_FILE)));
  const words = once(() => readAssetBytes(VOCABULARY_FILE));
  const session = once(() => openSession(graph(), runtimeFor(env)));
  return {
    name: 'embedded',
    identity: once(() => ({
      model: `embedded-${sha256(graph(), new Uint8Array(words())).slice(0, 16)}`,
      question: 'form',
      stateFormat: STATE_FORMAT,
    })),
    score: scorerOf(async (inputs) => (await session())(inputs), vocabularyOf(words), loadLexicon()),
  };
});
