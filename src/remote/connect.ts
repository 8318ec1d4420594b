import { join } from 'node:path';
import pLimit from 'p-limit';
import { haveMoved } from '../decide/threshold/calibration.ts';
import { type DecisionModel, type ServerConfig, type State, STATE_FORMAT } from '../decide/types.ts';
import { type CachedAnswer, keyOf, readShelf, userCacheFolder, writeShelf } from './cache.ts';
import { type Ask, openClient, type ServerOptions } from './client.ts';
import { setting } from './destination.ts';
import { askingsOf, FINGERPRINT, type Prompt, sharesOf, WORDING } from './questions.ts';
import { requireSameVersion } from './reply.ts';

const MINUTE = 60_000;
const DAY = 86_400_000;

const ALIAS_WORD = /(?<![a-z\d])(latest|preview|nightly|current|default|stable|auto)(?![a-z\d])/i;

/** A name such as `jev-latest`, which will mean another model one day. */
export function isMovingAlias(name: string): boolean {
  return ALIAS_WORD.test(name);
}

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
      ? join(cacheFolder, `${keyOf(identity)}.json`)
      : undefined;
  const lifetime = isMovingAlias(config.name) ? DAY : 30 * DAY;
  const cost = { requests: 0, cached: 0, milliseconds: 0, inputTokens: 0, outputTokens: 0 };
  const inTurn = pLimit(1);
  let version: string | undefined;
  let fingerprint: number[] | undefined;
  let fingerprintedAt = -Infinity;
  let isCacheOpen = false;
  let answers = new Map<string, CachedAnswer>();

  async function askLive(ask: Ask, { state, question }: Prompt): Promise<number[]> {
    const reply = await ask(state, [question]);
    const known = version;
    // An editor keeps its connection, and must be able to start afresh with the new version.
    if (known !== reply.version) answers = new Map();
    version = reply.version;
    requireSameVersion(known, version);
    cost.requests++;
    cost.milliseconds += reply.milliseconds;
    cost.inputTokens += reply.inputTokens;
    cost.outputTokens += reply.outputTokens;
    return sharesOf(reply.answers[0]);
  }

  async function answer(ask: Ask, [key, prompt]: readonly [string, Prompt]): Promise<number[]> {
    const shares = await askLive(ask, prompt);
    answers.set(key, [now(), shares]);
    cost.cached--;
    return shares;
  }

  async function takeFingerprint(ask: Ask): Promise<void> {
    const today = (await Promise.all(FINGERPRINT.map((prompt) => askLive(ask, prompt)))).flat();
    if (!fingerprint || haveMoved(fingerprint, today)) [fingerprint, answers] = [today, new Map()];
    fingerprintedAt = now();
  }

  /** Only a reply can tell who answers today, so one request is always made before the cache is believed. */
  async function openCache(ask: Ask, prompts: readonly (readonly [string, Prompt])[]): Promise<void> {
    const shelf = cacheFile ? await readShelf(cacheFile, now() - lifetime, now()) : undefined;
    const repeated = prompts.find(([key]) => shelf?.answers.has(key)) ?? prompts[0];
    if (repeated === undefined) return;
    const today = await answer(ask, repeated);
    isCacheOpen = true;
    if (shelf?.versionHash !== keyOf(version)) return;
    if (fingerprint && haveMoved(shelf.fingerprint ?? [], fingerprint)) return;
    const [, before = today] = shelf.answers.get(repeated[0]) ?? [];
    if (!haveMoved(before, today)) answers = new Map([...answers, ...shelf.answers]);
  }

  async function score(states: readonly State[]): Promise<number[]> {
    if (states.length === 0) return [];
    const askings = askingsOf(states, config.question).map(
      (asking) => [keyOf([asking.state, asking.question]), asking] as const,
    );
    const distinct = [...new Map(askings)];
    const requestsBefore = cost.requests;
    cost.cached += states.length;
    try {
      await client.batch(async (ask) => {
        if (options.takesFingerprint && now() - fingerprintedAt > MINUTE) await takeFingerprint(ask);
        if (!isCacheOpen) await openCache(ask, distinct);
        await Promise.all(distinct.filter(([key]) => !answers.has(key)).map((each) => answer(ask, each)));
      });
    } finally {
      // Also after a failure: the next run goes on from here.
      if (cacheFile && isCacheOpen && cost.requests > requestsBefore)
        writeShelf(cacheFile, { versionHash: keyOf(version), fingerprint, answers });
    }
    return askings.map(([key, { share }]) => answers.get(key)?.[1][share] ?? 0);
  }

  return {
    name: config.name,
    identity: () => ({ ...identity, version, fingerprint }),
    score: (states) => inTurn(() => score(states)),
    cost: () => ({ ...cost }),
  };
}
