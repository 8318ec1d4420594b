import { readFileSync } from 'node:fs';
import { assetPath, readAsset } from '../assets.ts';
import { once } from '../base/memo.ts';
import type { Excerpt } from '../style/guides/types.ts';
import { loadModule } from '../load-module.ts';
import { type EncodeExcerpt, scoreStates } from './model/inputs.ts';
import { parsePriors } from './model/priors.ts';
import type { DecisionModel } from './model/types.ts';
import { STATE_FORMAT } from './state/format.ts';
import { openSession } from './session.ts';

export const MODEL_FILE = 'model/decision.onnx';
export const PRIORS_FILE = 'model/priors.tsv';

function digestOf(graph: Uint8Array): string {
  const { createHash } = loadModule('node:crypto') as typeof import('node:crypto');
  return createHash('sha256').update(graph).update(readAsset(PRIORS_FILE)).digest('hex').slice(0, 16);
}

/** Posts are scored in many small batches, which ask about the same words and excerpts again. */
async function rememberingReader(): Promise<EncodeExcerpt> {
  const { encodeExcerpt } = await import('./model/excerpt-features.ts');
  const known = new WeakMap<Excerpt, Map<string, readonly number[]>>();
  return (excerpt, word) => {
    const byWord = known.get(excerpt) ?? new Map<string, readonly number[]>();
    const id = [word.isName, word.hangul, word.english].join();
    const ids = byWord.get(id) ?? encodeExcerpt(excerpt, word);
    known.set(excerpt, byWord.set(id, ids));
    return ids;
  };
}

/** Loads nothing until something needs scoring. `encode` is for datasets, which hold excerpts as feature ids. */
export function embeddedModel(env: NodeJS.ProcessEnv, encode?: EncodeExcerpt): DecisionModel {
  const graph = once(() => readFileSync(assetPath(MODEL_FILE)));
  const priors = once(() => parsePriors(readAsset(PRIORS_FILE)));
  const excerptReader = once(rememberingReader);
  const session = once(() => openSession(graph(), env));
  return {
    name: 'embedded',
    identity: once(() => ({
      model: `embedded-${digestOf(graph())}`,
      question: 'revert',
      stateFormat: STATE_FORMAT,
    })),
    async score(states) {
      const needsReader = encode === undefined && states.some(({ evidence }) => evidence.excerpts.length > 0);
      const reader = needsReader ? await excerptReader() : encode;
      return scoreStates(states, { priors: priors(), encode: reader ?? (() => []), infer: await session() });
    },
  };
}
