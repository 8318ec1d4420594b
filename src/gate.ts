#!/usr/bin/env node
import { createRequire } from 'node:module';

// Importing one of Node's modules loads all that it can export. A CommonJS bundle is spared that.
const { status } = createRequire(import.meta.url)('./command.cjs') as typeof import('./cli/start.ts');
process.exitCode = await status;
