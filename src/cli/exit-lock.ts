import type { Shield } from '../decide/session.ts';

// Ending the process stops its threads, and onnxruntime-node aborts if one is stopped inside a call to it.
const [FREE, BUSY, ENDING] = [0, 1, 2];

/** Makes the process's end wait for a shielded call in another thread. */
export function exitLock(): Int32Array {
  const lock = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  process.on('exit', () => {
    while (Atomics.compareExchange(lock, 0, FREE, ENDING) === BUSY) Atomics.wait(lock, 0, BUSY);
  });
  return lock;
}

/** For one call at a time. Once the process is ending, none starts. */
export function shieldWith(lock: Int32Array): Shield {
  return async (call) => {
    if (Atomics.compareExchange(lock, 0, FREE, BUSY) === ENDING) return new Promise(() => {});
    try {
      return await call();
    } finally {
      Atomics.store(lock, 0, FREE);
      Atomics.notify(lock, 0);
    }
  };
}
