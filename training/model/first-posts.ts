// Measures the fixes and the slips that no model scores on the development sites' posts, each checked as a first post,
// and counts the fixes by habit that end in an error. Takes a folder outside the repository for sheets of what has no label.
import { join } from 'node:path';
import { groupedBy } from '../../src/base/grouped.ts';
import { isFix } from '../../src/check.ts';
import { idOf } from './judged.ts';
import { DEFAULT_ERROR_BUDGET } from '../../src/project/config/config.ts';
import { openModel } from '../../src/project/open-model.ts';
import { corpusSites } from '../corpus.ts';
import { labelOf } from './labels.ts';
import { type Found, placeOf, runScene } from './runs.ts';
import { byTerm, drawn, type Scene, scenesOf } from './scenes.ts';
import { freshFolder, itemWriter, writeSheets } from './sheet.ts';
import { reader } from './sites.ts';

const SAMPLE = 400;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder for the sheets.');

const decider = await openModel(undefined, DEFAULT_ERROR_BUDGET, { env: process.env, allowedOrigins: [] });

const findingsIn = async (scene: Scene): Promise<Found[]> => (await runScene(scene, decider)).flat();
const isFixed = ({ finding }: Found): boolean => isFix(finding);
const isSlip = ({ finding, state }: Found): boolean => !state && finding.reason.en.includes('a slip for');

const isMisspelt = (text: string): boolean =>
  [text.replaceAll(' ', ''), ...text.split(' ')].some(
    (word) => reader.lexicon.spellingOf(word)?.grade === 'error',
  );

type Placed = Found & { readonly scene: Scene };
const [first, slips]: [Placed[], Placed[]] = [[], []];
const byHabit: Found[] = [];
for (const { alone, published } of corpusSites().map(scenesOf)) {
  const found = (await findingsIn(alone)).map((each) => ({ ...each, scene: alone }));
  first.push(...byTerm(found.filter(isFixed), ({ spot }) => spot.text));
  slips.push(...byTerm(found.filter(isSlip), ({ spot }) => spot.text));
  byHabit.push(...(await findingsIn(published)).filter((each) => isFixed(each) && each.stratum !== 'error'));
}
const misled = byHabit.filter(({ spot }) => isMisspelt(spot.replacement));
console.log(`${misled.length} of ${byHabit.length} fixes by habit end in an error.`);
for (const { spot } of misled) console.log(`  ${idOf(spot)}`);

/** Prints their labels, and returns those that have none. */
function tallied(title: string, sample: readonly Placed[]): Placed[] {
  const labelled = (each: Placed): string => labelOf('alone', each.spot, each.stratum)?.label ?? 'unjudged';
  console.log(`${title}, one for each site and word.`);
  for (const own of groupedBy(sample, labelled)) {
    const label = labelled(own[0]);
    console.log(
      `  ${label}: ${own.length}, of which no model scored ${own.filter(({ state }) => !state).length}`,
    );
    if (label === 'wrong' || label === 'unwanted')
      for (const { spot } of own) console.log(`    ${idOf(spot)}`);
  }
  return sample.filter((each) => labelled(each) === 'unjudged');
}

const sample = drawn(first, SAMPLE, ({ spot }) => `first ${idOf(spot)}`);
const items = [
  ...tallied(`First posts: ${sample.length} of ${first.length} fixes`, sample),
  ...tallied(`First posts: ${slips.length} slips`, slips),
]
  .map((each) => ({ scene: each.scene, place: placeOf(each) }))
  .map(({ scene, place }) => itemWriter(scene)(place.post, place));
if (items.length > 0) writeSheets(join(freshFolder(join(folder, 'sheets')), 'alone'), items);
