// Measures the reading of guides: on wordings and short guides, and on real guides if given a folder with copies of them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { groupedBy } from '../../src/base/grouped.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { readerWith } from '../../src/project/reading.ts';
import { guidesOf } from '../../src/style/guides/adviser.ts';
import { type Score, scorerOf } from './measure-real.ts';
import { readShortGuides } from './measure-short.ts';
import { readWordings } from './measure-wordings.ts';
import { clearOnly, type Outcome } from './outcome.ts';
import { loadRealRules, loadSources, readCopy } from './real-rules.ts';
import { SPLITS } from './wordings.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { guides: { type: 'string' }, mistakes: { type: 'boolean' } },
});
const split = SPLITS.find((name) => name === positionals[0]) ?? 'development';
const reader = readerWith(parseFast);

interface Result extends Score {
  readonly group: string;
}

async function realResults(folder: string): Promise<Result[]> {
  const rules = split === 'training' ? [] : loadRealRules(split);
  const results: Result[] = [];
  let lacking = 0;
  for (const source of loadSources()) {
    const own = rules.filter(({ guide }) => guide === source.guide);
    if (own.length === 0) continue;
    if (!existsSync(join(folder, source.guide))) {
      lacking++;
      continue;
    }
    const copy = readCopy(folder, source);
    if (!copy.isAsLabelled) console.warn(`${source.guide} does not match its checksum in sources.tsv`);
    const score = scorerOf(copy, reader);
    for (const rule of own)
      for (const [measure, { outcome, detail }] of Object.entries(await score(rule)))
        results.push({
          group: `real, ${measure}, ${rule.shape}`,
          outcome,
          detail: `${rule.guide} ${rule.english}: ${detail}`,
        });
  }
  if (lacking > 0) console.warn(`${lacking} guides have no copy in ${folder}, and are left out`);
  // `extends` does not read prose.
  return results
    .filter(({ group }) => !/extends, (?:prose|general)/.test(group))
    .sort((one, other) => one.group.localeCompare(other.group));
}

const results: Result[] = [
  ...readWordings(split, (guide) => guidesOf([guide], reader).advise).map(({ wording, group, outcome }) => ({
    group: `wordings, ${group}`,
    outcome,
    detail: `${wording.place} ${wording.template}`,
  })),
  // A clear reading can become an edit, so here only a misreading is a failure.
  ...readWordings(split, (guide) => clearOnly(guidesOf([guide], reader).advise)).map(
    ({ wording, group, outcome }) => ({
      group: `wordings, clear only, ${group}`,
      outcome,
      detail: `${wording.place} ${wording.template}`,
    }),
  ),
  ...(values.guides ? await realResults(values.guides) : []),
];
for (const name of new Set(results.map(({ group }) => group))) {
  const own = results.filter(({ group }) => group === name);
  const count = (wanted: Outcome): number => own.filter(({ outcome }) => outcome === wanted).length;
  console.log(
    `${name}: ${count('right')} of ${own.length} right, ${count('missed')} missed, ${count('backwards')} misread`,
  );
  for (const { outcome, detail } of values.mistakes ? own : [])
    if (outcome === 'backwards' || (outcome === 'missed' && !name.includes('clear')))
      console.log(`  ${outcome}: ${detail}`);
}

const words = split === 'training' ? [] : await readShortGuides(split, reader);
for (const own of groupedBy(words, ({ group }) => group)) {
  const outcomes = groupedBy(own, ({ outcome }) => outcome).map(
    (some) => `${some.length} ${some[0].outcome}`,
  );
  console.log(`short guides, ${own[0].group}: of ${own.length}, ${outcomes.join(', ')}`);
  for (const { group, outcome, detail } of values.mistakes ? own : [])
    if (outcome !== (group === 'to be left' ? 'silent' : 'fixed')) console.log(`  ${outcome}: ${detail}`);
}
