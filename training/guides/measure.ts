// Measures the reading of guides: on held-out wordings, and on real guides if given a folder with copies of them.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { readAsset } from '../../src/assets.ts';
import { memoize } from '../../src/base/memo.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import type { adviserOf } from '../../src/style/guides/adviser.ts';
import type { Advise, GuideFile } from '../../src/style/guides/types.ts';
import { loadLexicon } from '../../src/terms/lexicon/load.ts';
import { formOf, termOf } from '../../src/terms/term.ts';
import type { Script } from '../../src/terms/types.ts';
import { readWordings } from './measure-wordings.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { SPLITS } from './wordings.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    guides: { type: 'string' },
    // Another checkout's, to compare with.
    adviser: { type: 'string', default: 'src/style/guides/adviser.ts' },
    mistakes: { type: 'boolean' },
  },
});
const split = SPLITS.find((name) => name === positionals[0]) ?? 'development';
const measured = (await import(pathToFileURL(resolve(values.adviser)).href)) as {
  adviserOf: typeof adviserOf;
};
const lexicon = loadLexicon();
const adviser = (guide: GuideFile): Advise => measured.adviserOf([guide], { parse: parseFast, lexicon });

interface Result {
  readonly group: string;
  readonly outcome: Outcome;
  readonly detail: string;
}

function realResults(folder: string): Result[] {
  const adviserAt = memoize((path: string) =>
    adviser({ path, source: readFileSync(join(folder, path), 'utf8') }),
  );
  const rows = readAsset(`datasets/guides/${split}.tsv`).trim().split('\n').slice(1);
  return rows.flatMap((row) => {
    const [path = '', shape = '', english = '', ...lists] = row.split('\t');
    if (!existsSync(join(folder, path)))
      return [{ group: 'real, with no copy here', outcome: 'missed', detail: path }];
    const [wanted = [], unwanted = []] = lists.map((list) => list.split(',').filter(Boolean));
    // The term as a check asks about it: with the lexicon's forms and the drifting one, but not the guide's answer.
    const { forms, isName } = termOf(english, lexicon);
    const drifting = unwanted.filter((form) => /[가-힣]/.test(form)).map((form) => formOf(form, lexicon));
    const inScript = (script: Script): string[] => [
      ...new Set([...forms, ...drifting].filter((form) => form.script === script).map(({ text }) => text)),
    ];
    const advice = adviserAt(path)({
      english,
      hangul: inScript('loanword'),
      korean: inScript('korean'),
      isName,
    });
    const read = advice
      .map((one) => `${one.unwanted}→${one.wanted} ${one.excerpt.text.slice(0, 60)}`)
      .join(' ‖ ');
    return [
      {
        group: `real, ${shape}`,
        outcome: outcomeOf(advice, wanted, unwanted),
        detail: `${path} ${english}: ${read}`,
      },
    ];
  });
}

const results: Result[] = [
  ...readWordings(split, adviser).map(({ wording, group, outcome }) => ({
    group: `wordings, ${group}`,
    outcome,
    detail: `${wording.place} ${wording.template}`,
  })),
  ...(values.guides ? realResults(values.guides) : []),
];
for (const name of new Set(results.map(({ group }) => group))) {
  const own = results.filter(({ group }) => group === name);
  const count = (wanted: Outcome): number => own.filter(({ outcome }) => outcome === wanted).length;
  console.log(
    `${name}: ${count('right')} of ${own.length} right, ${count('missed')} missed, ${count('backwards')} misread`,
  );
  for (const { outcome, detail } of values.mistakes ? own : [])
    if (outcome !== 'right') console.log(`  ${outcome}: ${detail}`);
}
