import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Kept between runs, and outside the repository. */
export const WORKSPACE = resolve(process.env['GATE_BENCH'] ?? join(tmpdir(), 'loanword-gate-bench'));

const TEXTLINT_FOLDER = join(WORKSPACE, 'textlint');
const VALE_FOLDER = join(WORKSPACE, 'vale');
export const VALE = join(VALE_FOLDER, 'bin/vale');
export const TEXTLINT = join(TEXTLINT_FOLDER, 'node_modules/textlint/bin/textlint.js');

export interface Pair {
  readonly use: string;
  readonly not: string;
}

export function installRivals(): void {
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(program, args, { stdio: ['ignore', 2, 2] });
  if (!existsSync(VALE))
    run('micromamba', 'create', '-qy', '-p', VALE_FOLDER, '-c', 'conda-forge', 'vale=3.13.1');
  if (!existsSync(TEXTLINT))
    run('npm', 'install', '--prefix', TEXTLINT_FOLDER, 'textlint@15.8', 'textlint-rule-prh@6.1.0');
}

/** The same terms in each tool's own settings. */
export function writeTerms(root: string, terms: readonly Pair[]): void {
  const write = (path: string, ...lines: string[]): void =>
    writeFileSync(join(root, path), `${lines.join('\n')}\n`);
  const each = (line: (use: string, not: string) => string): string[] =>
    terms.map(({ use, not }) => line(JSON.stringify(use), not));

  write('.gate.yml', 'terms:', ...each((use, not) => `  - use: ${use}\n    not: [${not}]`));
  write(
    'prh.yml',
    'version: 1',
    'rules:',
    ...each((use, not) => `  - expected: ${use}\n    pattern: ${not}`),
  );
  write('.textlintrc.json', JSON.stringify({ rules: { prh: { rulePaths: ['prh.yml'] } } }));
  write('.vale.ini', 'StylesPath = .vale', '[*.md]', 'BasedOnStyles = Terms');
  mkdirSync(join(root, '.vale/Terms'), { recursive: true });
  // Without `nonword`, Vale misses every word that has a particle.
  const head = ['extends: substitution', 'message: "%s, not %s"', 'level: error', 'nonword: true', 'swap:'];
  write('.vale/Terms/Loanwords.yml', ...head, ...each((use, not) => `  ${not}: ${use}`));
}
