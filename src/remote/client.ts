import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import pLimit from 'p-limit';
import { at, GateError, type Message } from '../base/message.ts';
import type { ServerConfig } from '../decide/types.ts';
import { type Environment, resolveDestination } from './destination.ts';
import { ATTEMPTS, type Exchange, exchange, isRetried, readLimits, retryDelay } from './exchange.ts';
import type { Question } from './questions.ts';
import { cleanerFor, describeRefusal } from './refusal.ts';
import { parseReply, pinnedName, questionId, type Reply } from './reply.ts';

// The vendor's SDK needs Node 22, compresses with zstd, which other servers may not read, validates no reply, and
// sends its key to whatever address is set. What remains is one POST and a retry rule.

export interface ServerOptions {
  readonly env: Environment;
  /** From `--allow-origin`. Never from a config file, which comes with the repository. */
  readonly allowedOrigins: readonly string[];
  /** Left out: the user's cache folder, as `env` names it. */
  readonly cacheFolder?: string;
  /** Costs three requests, and is needed wherever a threshold rests on these weights. */
  readonly takesFingerprint?: boolean;
  readonly fetch?: typeof fetch;
  /** Waits between attempts. Rejects when the signal aborts. */
  readonly sleep?: (milliseconds: number, signal: AbortSignal) => Promise<void>;
  /** Milliseconds since 1970. */
  readonly now?: () => number;
}

export type Ask = (state: string, questions: readonly Question[]) => Promise<Reply>;

interface Client {
  /** The server's address without `/v1/systemone`. */
  readonly base: string;
  /** Runs `work` under one time limit. Its first failure cancels every other request. */
  readonly batch: <T>(work: (ask: Ask) => Promise<T>) => Promise<T>;
}

/** A System One client. Throws before anything is sent when the user has not allowed the origin. */
export function openClient(config: Pick<ServerConfig, 'url' | 'name'>, options: ServerOptions): Client {
  const destination = resolveDestination(config.url, options.env, options.allowedOrigins);
  const { attemptSeconds, totalSeconds, concurrency } = readLimits(options.env);
  // Node parses HTTP in WebAssembly, and without it fetch ends the process.
  if (!('WebAssembly' in globalThis))
    throw new GateError({
      en: 'Node needs WebAssembly to reach a server. Run it without --jitless.',
      ko: '서버에 연결하려면 WebAssembly가 필요합니다. --jitless 없이 Node를 실행하세요.',
    });
  const { fetch: send = fetch, now = Date.now, sleep = wait } = options;
  const { base, key } = destination;
  const clean = cleanerFor(options.env);
  const limit = pLimit(concurrency);
  let { name } = config;

  /** A message in place of an exchange is a failure that is worth another try. */
  async function attempt(body: string, retries: number, signal: AbortSignal): Promise<Exchange | Message> {
    const headers = {
      accept: 'application/json',
      'content-type': 'application/json',
      ...(key && { authorization: `Bearer ${key}` }),
      ...(retries > 0 && { 'x-typesafe-retry-count': String(retries) }),
    };
    try {
      const result = await exchange(send, `${base}/v1/systemone`, { headers, body }, attemptSeconds, signal);
      return result ?? timedOut(attemptSeconds);
    } catch (error) {
      if (error instanceof GateError) throw error;
      return unreachable(clean(networkCause(error)));
    }
  }

  async function request(state: string, questions: readonly Question[], signal: AbortSignal): Promise<Reply> {
    const byId = Object.fromEntries(questions.map((question, index) => [questionId(index), question]));
    const asked = name;
    const body = JSON.stringify({ model: asked, state, questions: byId });
    for (let retries = 0; ; retries++) {
      const start = now();
      const result = await attempt(body, retries, signal);
      const answered = 'status' in result;
      if (answered && result.status === 200) {
        const reply = parseReply(result.body, questions, clean);
        name = pinnedName(name, reply.checkpoint);
        if (name !== asked && name !== reply.checkpoint) return request(state, questions, signal);
        return { ...reply, milliseconds: now() - start };
      }
      const cause = answered ? describeRefusal(result.status, result.body, destination, clean) : result;
      if (answered && !isRetried(result.status)) throw new GateError(cause);
      if (retries + 1 === ATTEMPTS) throw new GateError(gaveUp(cause));
      await sleep(retryDelay(retries, answered ? result.headers : undefined, now()), signal);
    }
  }

  async function batch<T>(work: (ask: Ask) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    const { signal } = controller;
    setMaxListeners(concurrency, signal);
    const timer = setTimeout(() => controller.abort(new GateError(late(totalSeconds))), totalSeconds * 1000);
    // Aborts inside the slot, so that the next request in line never starts.
    const stop = (error: unknown): never => {
      controller.abort(error);
      throw signal.reason;
    };
    try {
      return await work((state, questions) => limit(() => request(state, questions, signal).catch(stop)));
    } catch (error) {
      controller.abort(error);
      throw error instanceof GateError ? new GateError(at(base, error.text)) : error;
    } finally {
      clearTimeout(timer);
    }
  }

  return { base, batch };
}

function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  return delay(milliseconds, undefined, { signal });
}

/** fetch itself only ever says "fetch failed". */
function networkCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof AggregateError) return networkCause(error.errors[0]);
  return error.cause ? networkCause(error.cause) : error.message;
}

function unreachable(cause: string): Message {
  return {
    en: `The connection failed (${cause}). Is the server running?`,
    ko: `연결에 실패했습니다(${cause}). 서버가 실행 중인지 확인하세요.`,
  };
}

function timedOut(seconds: number): Message {
  return {
    en: `The request timed out after ${seconds} s. For a slow server, raise GATE_SERVER_TIMEOUT.`,
    ko: `${seconds}초 안에 응답이 끝나지 않았습니다. 느린 서버라면 GATE_SERVER_TIMEOUT 값을 늘리세요.`,
  };
}

function late(seconds: number): Message {
  return {
    en: `The server did not finish within ${seconds} s in all. Raise GATE_SERVER_DEADLINE.`,
    ko: `전체 제한 시간(${seconds}초) 안에 서버가 처리를 끝내지 못했습니다. GATE_SERVER_DEADLINE 값을 늘리세요.`,
  };
}

function gaveUp(cause: Message): Message {
  return {
    en: `Gave up after ${ATTEMPTS} attempts. ${cause.en}`,
    ko: `${ATTEMPTS}번 시도했지만 실패했습니다. ${cause.ko}`,
  };
}
