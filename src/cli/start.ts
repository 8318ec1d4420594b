// The entry point of the command's bundle.
import { main } from './main.ts';

// A reader that has seen enough (`gate check | head`) is no failure, and the verdict still stands.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(2);
  });
}

export const status = main(process.argv.slice(2));
