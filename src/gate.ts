#!/usr/bin/env node
import { loadBundle, startModelWorker } from './cli/bundle.ts';

const argv = process.argv.slice(2);
const folder = new URL('.', import.meta.url);
const modelWorker = startModelWorker(folder, argv[0]);
process.exitCode = await loadBundle(folder).start(argv, { modelWorker });
