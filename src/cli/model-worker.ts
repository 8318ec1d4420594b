import { readFileSync } from 'node:fs';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { assetPath } from '../assets.ts';
import { GateError } from '../base/message.ts';
import { MODEL_FILE, openSession, type Tensors } from '../decide/session.ts';
import { shieldWith } from './exit-lock.ts';
import type { Answer, Opening } from './model-thread.ts';

const port = parentPort as MessagePort;

port.once('message', ({ runtime, lock }: Opening) => {
  const session = openSession(readFileSync(assetPath(MODEL_FILE)), runtime, shieldWith(lock));
  // A failure is told when the model is first needed, which may be never.
  let turn: Promise<unknown> = session.catch(() => {});

  async function answer(inputs: Tensors): Promise<Answer> {
    try {
      return { outputs: await (await session)(inputs) };
    } catch (error) {
      if (error instanceof GateError) return { refusal: error.text };
      throw error;
    }
  }
  port.on('message', (inputs: Tensors) => {
    turn = turn.then(async () => port.postMessage(await answer(inputs), []));
  });
});
