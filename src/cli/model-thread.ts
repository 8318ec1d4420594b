import type { Worker } from 'node:worker_threads';
import { GateError, type Message } from '../base/message.ts';
import { type Infer, runtimeFor, type Tensors } from '../decide/session.ts';

/** The thread is first told its runtime, then given inputs. It answers each of those in turn. */
export type Answer = { readonly outputs: Awaited<ReturnType<Infer>> } | { readonly refusal: Message };

/** Has a thread that runs `model-worker.ts` open the shipped model at once, while this one reads posts. */
export function modelOn(worker: Worker, env: NodeJS.ProcessEnv): Infer {
  const waiting: { resolve: (answer: Answer) => void; reject: (error: unknown) => void }[] = [];
  let failure: unknown;
  const fail = (error: unknown): void => {
    failure = error;
    for (const { reject } of waiting.splice(0)) reject(error);
  };
  worker.on('error', fail).on('message', (answer: Answer) => {
    waiting.shift()?.resolve(answer);
    if (waiting.length === 0) worker.unref();
  });
  worker.unref();
  try {
    worker.postMessage(runtimeFor(env), []);
  } catch (error) {
    fail(error);
  }

  return async (inputs: Tensors) => {
    if (failure !== undefined) throw failure;
    worker.ref();
    worker.postMessage(inputs, []);
    const answer = await new Promise<Answer>((resolve, reject) => waiting.push({ resolve, reject }));
    if ('refusal' in answer) throw new GateError(answer.refusal);
    return answer.outputs;
  };
}
