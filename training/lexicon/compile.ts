// Compiles the lists in lexicon/ into the tables that the product reads.
import { writeFileSync } from 'node:fs';
import { assetPath } from '../../src/host.ts';
import { packTable } from '../table-bytes.ts';
import { sourceEntries } from './sources.ts';
import { compiledTables } from './tables.ts';

for (const [file, text] of Object.entries(compiledTables())) writeFileSync(assetPath(file), packTable(text));
console.log(`${sourceEntries().length} Hangul forms`);
