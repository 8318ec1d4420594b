import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { assetPath, readAsset } from '../assets.ts';
import { englishKey } from '../base/english-key.ts';
import { parseDataset } from './dataset.ts';
import type { LabelledWord } from './types.ts';
import { parseWordings, type Wordings } from './wordings.ts';
import { parseWrittenStates, WRITTEN_STATES_PATH } from './written-states.ts';

/** The certification sites, with the habit of 70% of their posts, and of five posts. */
export const HELD_OUT = {
  'held-out': 'datasets/held-out.tsv',
  'five-posts': 'datasets/five-posts.tsv',
} as const;

const WORDINGS = 'datasets/wordings';

export function loadHeldOut(which: keyof typeof HELD_OUT): LabelledWord[] {
  return parseDataset(readAsset(HELD_OUT[which]));
}

export function loadWrittenWords(): LabelledWord[] {
  return parseWrittenStates(readAsset(WRITTEN_STATES_PATH)).map(({ state, label }) => ({
    site: WRITTEN_STATES_PATH,
    key: englishKey(state.evidence.word.english),
    label,
    uses: [{ state, ceiling: 'fix', count: 1 }],
  }));
}

export function loadWordings(): Wordings {
  const paths = readdirSync(assetPath(WORDINGS), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(?:txt|tsv)$/.test(path))
    .map((path) => path.replaceAll(sep, '/'));
  return parseWordings(paths.sort().map((path) => ({ path, source: readAsset(`${WORDINGS}/${path}`) })));
}
