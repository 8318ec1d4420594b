import type { Worker } from 'node:worker_threads';
import { GateError, type Message } from '../base/message.ts';
import { type Infer, type RuntimeChoice, runtimeFor, type Tensors } from '../decide/session.ts';
import { exitLock } from './exit-lock.ts';

/** The thread's first message. All others are inputs, which it answers in turn. */
export interface Opening {
  readonly runtime: RuntimeChoice;
  readonly lock: Int32Array;
}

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
    worker.postMessage({ runtime: runtimeFor(env), lock: exitLock() } satisfies Opening, []);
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
