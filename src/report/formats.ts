import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { packageVersion } from '../assets.ts';
import { nearestWith, slashed } from '../project/paths.ts';
import { formatGithub } from './github.ts';
import { formatJson } from './json.ts';
import type { Report, Style } from './report.ts';
import { formatSarif } from './sarif.ts';
import { formatText } from './terminal.ts';

interface Setting extends Style {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

/** Code hosts want paths from the top of the repository, wherever the command ran. */
function fromRepository(report: Report, { cwd, env }: Setting): Report {
  const here = realpathSync.native(cwd);
  // In a container without git, actions/checkout unpacks an archive.
  const root = nearestWith(here, '.git') ?? (env['GITHUB_WORKSPACE'] || here);
  const entries = report.entries.map((entry) => ({
    ...entry,
    path: slashed(root, resolve(here, entry.path)),
  }));
  return { ...report, entries };
}

export const FORMATS = new Map<string, (report: Report, setting: Setting) => string>([
  ['text', formatText],
  ['json', formatJson],
  ['github', (report, setting) => formatGithub(fromRepository(report, setting), setting.language)],
  [
    'sarif',
    (report, setting) => formatSarif(fromRepository(report, setting), setting.language, packageVersion()),
  ],
]);
