#!/usr/bin/env node
import { loadBundle } from './cli/bundle.ts';

process.exitCode = await loadBundle(new URL('.', import.meta.url)).start(process.argv.slice(2));
