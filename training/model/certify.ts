import { writeFileSync } from 'node:fs';
import { loadShippedThreshold } from '../../src/project/calibration-file.ts';
import { measureThreshold } from './threshold.ts';

const measured = await measureThreshold(loadShippedThreshold());
writeFileSync('model/threshold.json', `${JSON.stringify(measured, undefined, 2)}\n`);
console.table(measured.certificates);
