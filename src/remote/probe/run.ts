import type { Sentence } from '../../evaluate/sentences.ts';
import type { ServerConfig } from '../../decide/types.ts';
import { openClient } from '../client.ts';
import type { Ask, Reply, ServerOptions } from '../types.ts';
import { requireSameVersion } from '../version.ts';
import { calibration } from './calibration.ts';
import { coherence } from './coherence.ts';
import { isolation } from './isolation.ts';
import { order } from './order.ts';
import { scaling } from './scaling.ts';
import { thirdOption } from './third-option.ts';
import type { ProbeReport, ProbeResult } from './types.ts';

const PROBES = [scaling, isolation, thirdOption, order, calibration, coherence];

export interface ProbeOptions extends ServerOptions {
  /** A slow server takes minutes over them all. */
  readonly onResult?: (result: ProbeResult, index: number) => void;
}

/** Runs each probe under a time limit of its own, and never from the cache on disk. Rejects with a `GateError`. */
export async function runProbes(
  config: ServerConfig,
  examples: readonly Sentence[],
  options: ProbeOptions,
): Promise<ProbeReport> {
  const client = openClient(config, options);
  const replies = new Map<string, Promise<Reply>>();
  let version: string | undefined;

  function noteVersion(reply: Reply): Reply {
    requireSameVersion(version, reply.version);
    version = reply.version;
    return reply;
  }

  /** Several probes start from the same answers. */
  function once(ask: Ask): Ask {
    return (state, questions) => {
      const key = JSON.stringify([state, questions]);
      const reply = replies.get(key) ?? ask(state, questions).then(noteVersion);
      replies.set(key, reply);
      return reply;
    };
  }

  const results: ProbeResult[] = [];
  for (const [index, { id, title, run }] of PROBES.entries()) {
    const outcome = await client.batch((ask) => run({ ask: once(ask), examples, question: config.question }));
    const result = { id, title, ...outcome };
    results.push(result);
    options.onResult?.(result, index);
  }
  return { server: client.base, model: config.name, version: version ?? '', requests: replies.size, results };
}
