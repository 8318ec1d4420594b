// Writes model/threshold.json and datasets/results.json from the tables in datasets/. It needs no corpus, and so
// renews nothing: they keep the basis on which the sites were scored.
import { DEFAULT_ERROR_BUDGET } from '../../src/project/config/config.ts';
import { certify } from './certification.ts';
import { readHeldOut } from './held-out-table.ts';
import { writeResults, writeThreshold } from './results.ts';

writeThreshold();
writeResults();
console.log(certify(readHeldOut(), DEFAULT_ERROR_BUDGET));
