// Compiles the lists in lexicon/ into the tables that the product reads.
import { writeFileSync } from 'node:fs';
import { assetPath } from '../../src/assets.ts';
import { sourceEntries } from './sources.ts';
import { compiledTables } from './tables.ts';

for (const [file, text] of Object.entries(compiledTables())) writeFileSync(assetPath(file), text);
console.log(`${sourceEntries().length} Hangul forms`);
