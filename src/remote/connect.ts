import { join } from 'node:path';
import pLimit from 'p-limit';
import type { DecisionModel, Score, ServerConfig } from '../decide/types.ts';
import { STATE_FORMAT } from '../decide/types.ts';
import type { State } from '../decide/types.ts';
import { isMovingAlias } from './alias.ts';
import { type CachedAnswer, hash, readShelf, userCacheFolder, writeShelf } from './cache.ts';
import { openClient } from './client.ts';
import { describeState } from './describe-state.ts';
import { probabilityOf, QUESTIONS, WORDING } from './questions.ts';
import { setting } from './settings.ts';
import type { Ask, ServerOptions } from './types.ts';
import { requireSameVersion } from './version.ts';

const DAY = 86_400_000;

/** Repeats differ by about 0.01. Much more means other weights, whatever the reply calls them. */
const REPEAT_TOLERANCE = 0.05;

/** A System One server as a decision model. Throws when the user has not allowed its origin. */
export function connectServer(config: ServerConfig, options: ServerOptions): DecisionModel {
  const client = openClient(config, options);
  const { env, now = Date.now, cacheFolder = userCacheFolder(env) } = options;
  const identity = {
    model: `${client.base} ${config.name}`,
    question: `${config.question}/${WORDING}`,
    stateFormat: STATE_FORMAT,
  };
  const cacheFile =
    cacheFolder && setting(env, 'GATE_SERVER_CACHE') !== 'off'
      ? join(cacheFolder, `${hash(JSON.stringify(identity))}.json`)
      : undefined;
  const lifetime = isMovingAlias(config.name) ? DAY : 30 * DAY;
  const cost = { requests: 0, cached: 0, milliseconds: 0, inputTokens: 0, outputTokens: 0 };
  const inTurn = pLimit(1);
  let version: string | undefined;
  let answers = new Map<string, CachedAnswer>();

  async function askLive(ask: Ask, text: string): Promise<number> {
    const reply = await ask(text, [QUESTIONS[config.question]]);
    const known = version;
    // An editor keeps its connection, and must be able to start afresh with the new version.
    if (known !== reply.version) answers = new Map();
    version = reply.version;
    requireSameVersion(known, version);
    const probability = probabilityOf(reply.answers[0]);
    answers.set(hash(text), [now(), probability]);
    cost.requests++;
    cost.milliseconds += reply.milliseconds;
    cost.inputTokens += reply.inputTokens;
    cost.outputTokens += reply.outputTokens;
    return probability;
  }

  /** Only a reply can tell who answers today, so one request is always made before the cache is believed. */
  async function openCache(ask: Ask, texts: readonly string[]): Promise<void> {
    const shelf = cacheFile ? await readShelf(cacheFile, now() - lifetime, now()) : undefined;
    const text = texts.find((each) => shelf?.answers.has(hash(each))) ?? texts[0];
    if (text === undefined) return;
    const today = await askLive(ask, text);
    if (shelf?.versionHash !== hash(version ?? '')) return;
    const [, before = today] = shelf.answers.get(hash(text)) ?? [];
    if (Math.abs(before - today) <= REPEAT_TOLERANCE) answers = new Map([...answers, ...shelf.answers]);
  }

  async function score(states: readonly State[]): Promise<Score[]> {
    const texts = states.map(describeState);
    const distinct = [...new Set(texts)];
    const requestsBefore = cost.requests;
    try {
      await client.batch(async (ask) => {
        if (version === undefined) await openCache(ask, distinct);
        const missing = distinct.filter((text) => !answers.has(hash(text)));
        await Promise.all(missing.map((text) => askLive(ask, text)));
      });
    } finally {
      // Also after a failure: the next run goes on from here.
      if (cacheFile && version !== undefined && cost.requests > requestsBefore) {
        writeShelf(cacheFile, { versionHash: hash(version), answers });
      }
    }
    cost.cached += states.length - (cost.requests - requestsBefore);
    return texts.map((text) => ({ probability: answers.get(hash(text))?.[1] ?? Number.NaN }));
  }

  return {
    name: config.name,
    identity: () => (version === undefined ? identity : { ...identity, version }),
    score: (states) => inTurn(() => score(states)),
    cost: () => ({ ...cost }),
  };
}
