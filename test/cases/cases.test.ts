import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { readCases, runCase } from '../support/cases.ts';

const FOLDER = 'test/cases';

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith('.yml')))
  describe(file, () => {
    for (const example of readCases(join(FOLDER, file))) test(example.name, () => runCase(example));
  });
