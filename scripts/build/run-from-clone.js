#!/usr/bin/env node
// The gate for pre-commit and the action, which fetch this repository and install nothing. It builds on first use.
import { existsSync } from 'node:fs';
import { npm } from './npm.js';

const root = new URL('../../', import.meta.url);
const has = (path) => existsSync(new URL(path, root));

if (!has('node_modules/.package-lock.json')) npm('ci --omit=dev --ignore-scripts', root);
if (!has('dist/gate.js')) npm('run prepare --silent', root);
await import(new URL('dist/gate.js', root));
