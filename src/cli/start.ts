import type { Worker } from 'node:worker_threads';
import type { ExitStatus } from './command.ts';
import { tuneEngine } from './engine.ts';
import { main } from './main.ts';
import { modelOn } from './model-thread.ts';

interface Start {
  /** Bytecode is saved from an untuned run, since it is loaded before tuning. */
  readonly isTuned?: boolean;
  readonly modelWorker?: Worker | undefined;
}

/** The entry point of the command's bundle. */
export function start(
  argv: readonly string[],
  { isTuned = true, modelWorker }: Start = {},
): Promise<ExitStatus> {
  // A reader that has seen enough (`gate check | head`) is no failure, and the verdict still stands.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') process.exit(2);
    });
  }
  if (isTuned) tuneEngine();
  return main(argv, modelWorker && modelOn(modelWorker, process.env));
}
