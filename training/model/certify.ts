// Writes model/threshold.json and datasets/results.json from the tables in datasets/. It needs no corpus, and so
// renews nothing: they keep the basis on which the sites were scored.
import { readHeldOut } from './held-out-table.ts';
import { certificatesTable, thresholdOf, writeResults, writeThreshold } from './results.ts';

writeThreshold();
writeResults();
console.log(certificatesTable(thresholdOf(readHeldOut())));
