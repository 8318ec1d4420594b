// Compiles lexicon/loanwords into the two tables that the product reads.
import { writeFileSync } from 'node:fs';
import { assetPath } from '../../src/assets.ts';
import { LEXICON_FILES } from '../../src/terms/lexicon/load.ts';
import { sourceEntries } from './sources.ts';
import { loanwordTable, spellingTable } from './tables.ts';

const entries = sourceEntries();
writeFileSync(assetPath(LEXICON_FILES.loanwords), loanwordTable(entries));
writeFileSync(assetPath(LEXICON_FILES.spellings), spellingTable(entries));
console.log(`${entries.length} Hangul forms`);
