import { join } from 'node:path';
import { assetPath } from '../../host.ts';
import { isWithin, nearestWith, realPath, slashed } from '../../project/paths.ts';
import { dependencyOn, type Packages } from './package-manager.ts';
import { findProgram } from './programs.ts';

export const PACKAGE = 'loanword-gate';
const COMMAND_FILE = 'dist/gate.js';
const INSTALLED_FILE = `node_modules/${PACKAGE}/${COMMAND_FILE}`;
const PNP_FILE = '.pnp.cjs';
/** Under Plug'n'Play the package's folder has a hash in its name. `gate` stands where a script's name would. */
const THROUGH_PNP = `-e "import(url.pathToFileURL(require.resolve('${PACKAGE}/cli')))" gate`;

export const USUAL_LAUNCHER = `node ${INSTALLED_FILE}`;

/** How a hook starts the gate in the site's folder. A package manager's own start-up takes longer than a check. */
export interface Launcher {
  readonly command: string;
  readonly installed: 'in the project' | 'globally' | 'nowhere';
}

export function findLauncher(
  site: string,
  top: string,
  packages: Packages,
  env: NodeJS.ProcessEnv,
): Launcher {
  const pathTo = (file: string): string | undefined => {
    const folder = nearestWith(site, file);
    return folder !== undefined && isWithin(top, folder) ? slashed(site, join(folder, file)) : undefined;
  };
  const [pnp, file] = [pathTo(PNP_FILE), pathTo(INSTALLED_FILE)];
  const dependency = dependencyOn(packages, PACKAGE);
  // Plug'n'Play shows a workspace only its own dependencies.
  if (pnp && packages.agent.startsWith('yarn') && dependency && dependency.home === packages.homes[0])
    return {
      command: `node -r ${pnp === PNP_FILE ? './' : ''}${pnp} ${THROUGH_PNP}`,
      installed: 'in the project',
    };
  if (file) return { command: `node ${file}`, installed: 'in the project' };
  const program = dependency ? undefined : findProgram('gate', site, env);
  // A package manager puts node_modules/.bin on the path for this run alone.
  return program && !program.includes('node_modules') && realPath(program) === assetPath(COMMAND_FILE)
    ? { command: 'gate', installed: 'globally' }
    : { command: USUAL_LAUNCHER, installed: 'nowhere' };
}

/** A command with another launcher, if its own is one that `gate init` writes or once wrote. */
export function withLauncher(run: string, launcher: string): string {
  const [start = ''] = /^.*?(?= check\b)/.exec(run) ?? [];
  const known = ['npx --no -- gate', USUAL_LAUNCHER, `node -r ${PNP_FILE} ${THROUGH_PNP}`];
  return known.includes(start.replace(/(?<= )(?:\.\.?\/)+/, '')) ? launcher + run.slice(start.length) : run;
}
