// Trains the embedded model on the corpus and the judged proposals, and writes how it does in cross-validation.
// With --ablate it then compares the groups of inputs.
import { writeFileSync } from 'node:fs';
import { assetPath } from '../../src/host.ts';
import { VOCABULARY_FILE } from '../../src/runtime/embedded.ts';
import { MODEL_FILE } from '../../src/runtime/session.ts';
import { packTable } from '../table-bytes.ts';
import { ablation } from './ablation.ts';
import { DEVELOPMENT_FILE, developmentOf, developmentTable } from './development.ts';
import { exportModel } from './export.ts';
import {
  crossValidated,
  fitScorer,
  foldVectors,
  gatherMaterial,
  readExamples,
  sentenceReaderOf,
} from './fitting.ts';
import { writeField } from './sites.ts';
import { trainVectors } from './vectors.ts';

writeField();
const material = gatherMaterial();
const rows = await readExamples(material.examples, foldVectors(material));
const vectors = trainVectors([...material.texts.values()]);
writeFileSync(
  assetPath(MODEL_FILE),
  exportModel(await sentenceReaderOf(vectors, material.examples), fitScorer(rows)),
);
writeFileSync(assetPath(VOCABULARY_FILE), packTable(vectors.vocabulary));

// Two networks rank nearly as the five do.
const development = developmentOf(await crossValidated(rows, [], 2));
writeFileSync(assetPath(DEVELOPMENT_FILE), `${JSON.stringify(development)}\n`);
console.log(`Trained in ${Math.round(process.uptime())} s.\n${developmentTable(development)}`);
if (process.argv.includes('--ablate')) process.stdout.write(await ablation(rows));
