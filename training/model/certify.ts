// Writes model/threshold.json from datasets/held-out.tsv. It needs no corpus.
import { writeFileSync } from 'node:fs';
import { assetPath } from '../../src/assets.ts';
import { certify, shippedThresholdOf } from '../../src/decide/threshold/certify.ts';
import { readHeldOut } from '../../src/evaluate/held-out.ts';
import { THRESHOLD_FILE } from '../../src/project/calibration-file.ts';
import { DEFAULT_ERROR_BUDGET } from '../../src/project/config/config.ts';

const heldOut = readHeldOut();
writeFileSync(assetPath(THRESHOLD_FILE), `${JSON.stringify(shippedThresholdOf(heldOut), undefined, 2)}\n`);
console.log(certify(heldOut, DEFAULT_ERROR_BUDGET));
