// Runs glossaries, the presets and sweeps through the built command on copies of corpus sites, and prints a random
// sample of their fixes, before and after, for someone to judge. With --held it samples what they only report.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { KINDS } from '../../src/terms/kinds.ts';
import { corpusSites } from '../../training/corpus.ts';

const TEAM = './team-glossary.csv';
const PRESETS = 'standard-spelling, english-first';
const SWEEP = 'sweep';
/** A site, and what it extends. */
const TRIALS: readonly (readonly [string, string])[] = [
  ['tensorflow+docs-l10n', TEAM],
  ['laravelkr+docs', TEAM],
  ['Kim-Yukyung+website', './content/ko/docs/contribute/localization_ko.md'],
  ['line+webpack.kr', './glossary.json'],
  ['reactjs+ko.react.dev', './wiki/translate-glossary.md'],
  ['rust-kr+doc.rust-kr.org', './second-edition/src/appendix-08-glossary.md'],
  ['vitejs+docs-ko', './TERMINOLOGY.md'],
  ['withastro+docs', './i18n-guides/한국어.md'],
  ['gyoogle+tech-interview-for-developer', PRESETS],
  ['rito15+rito15.github.io', PRESETS],
  ['devHudi+hudi.blog', PRESETS],
  ['im-d-team+Dev-Docs', SWEEP],
  ['Seongil-Shin+Seongil-Shin.github.io', SWEEP],
  ['younsl+blog', SWEEP],
  ['huggingface+course', TEAM],
  ['fastapi+fastapi', TEAM],
  ['otzslayer+otzslayer.github.io', TEAM],
  ['keencho+keencho.github.io', TEAM],
  ['cojette+cojette.github.io', PRESETS],
  ['youngsu5582+blog', SWEEP],
];
/** Mends the settled errors, then takes each term's first form, but never for a word with a second meaning. */
const SWEEP_ANSWERS = `${'f\n1\nn\n'.repeat(80)}q\nn\n`;
const CONTEXT = 45;

interface Found {
  readonly path: string;
  readonly line: number;
  readonly column: number;
  readonly text: string;
  readonly replacement: string;
  readonly action: string;
  readonly hold?: string;
}

const { values, positionals } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '200' },
    held: { type: 'boolean', default: false },
    gate: { type: 'string', default: 'dist/gate.js' },
    save: { type: 'string' },
  },
  allowPositionals: true,
});

function tried(root: string, rules: string): (Found & { before: string; after: string })[] {
  const cwd = mkdtempSync(join(tmpdir(), 'rule-fixes-'));
  const gate = (args: string[], input?: string): string =>
    spawnSync('node', [resolve(values.gate), ...args], { cwd, input, encoding: 'utf8', maxBuffer: Infinity })
      .stdout;
  try {
    cpSync(root, cwd, { recursive: true });
    spawnSync('chmod', ['-R', 'u+w', cwd]);
    cpSync(new URL(TEAM, import.meta.url), join(cwd, TEAM));
    writeFileSync(join(cwd, '.gate.yml'), rules === SWEEP ? 'version: 1\n' : `extends: [${rules}]\n`);
    if (rules === SWEEP) gate(['terms', '--choose'], SWEEP_ANSWERS);
    const checks = `checks: { ${KINDS.map((kind) => `${kind}: off`).join(', ')} }\n`;
    writeFileSync(join(cwd, '.gate.yml'), checks, { flag: 'a' });
    const { findings } = JSON.parse(gate(['check', '--fix', '--format', 'json'])) as { findings: Found[] };
    return findings.map((found) => {
      const [before = '', after = ''] = [root, cwd].map((folder) =>
        readFileSync(join(folder, found.path), 'utf8')
          .split(/\r\n?|\n/)
          [found.line - 1]?.slice(Math.max(0, found.column - CONTEXT), found.column + CONTEXT),
      );
      return { ...found, before, after };
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const sites = corpusSites();
const trials = TRIALS.filter(
  ([name]) => positionals.length === 0 || positionals.some((part) => name.includes(part)),
);
const results = trials.map(([name, rules]) => {
  const findings = tried(sites.find((site) => site.name === name)?.root ?? name, rules);
  const fixes = findings.filter(({ action }) => action === 'fix').length;
  console.log(`${name} under ${rules}: ${fixes} fixed, ${findings.length - fixes} reported`);
  return findings.map((found) => ({ site: name, ...found }));
});
if (values.save) writeFileSync(values.save, JSON.stringify(results.flat()));

// Changes take turns, so that a thousand easy fixes of one word cannot fill the sample.
const shuffled = <Item>(items: readonly Item[]): Item[] =>
  items
    .map((item) => ({
      item,
      key: createHash('sha1')
        .update(JSON.stringify([values.seed, item]))
        .digest('hex'),
    }))
    .sort((a, b) => a.key.localeCompare(b.key))
    .map(({ item }) => item);
const taken = new Map<string, number>();
const MOST_OF_ONE_CHANGE = 3;
const sample = shuffled(results.flat().filter(({ action }) => (action === 'fix') !== values.held))
  .filter(({ site, text, replacement }) => {
    const key = `${site} ${text.toLowerCase()} ${replacement}`;
    taken.set(key, (taken.get(key) ?? 0) + 1);
    return (taken.get(key) ?? 0) <= MOST_OF_ONE_CHANGE;
  })
  .slice(0, Number(values.count));
for (const [index, { site, path, line, text, replacement, hold, before, after }] of sample.entries()) {
  console.log(`\n${index + 1}. ${text} → ${replacement}  ${site}/${path}:${line}\n- ${before}`);
  console.log(hold ? `= ${hold}` : `+ ${after}`);
}
