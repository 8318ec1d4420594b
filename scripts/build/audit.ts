// Audits what users get: the libraries in dist, which are development dependencies here, and what installs beside them.
// Takes the folders of packages. Run it after the build.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledIn, NOTICES_FILE } from './notices.ts';

interface Advisory {
  readonly title: string;
  readonly severity: string;
  readonly url: string;
}

interface Reply {
  /** A name in `via` is a dependency, which has an entry of its own. */
  readonly vulnerabilities?: Record<
    string,
    { readonly nodes: string[]; readonly via: (string | Advisory)[] }
  >;
  readonly statusCode?: number;
}

interface Lock {
  readonly packages: Record<string, { readonly version: string; readonly dev?: boolean } | undefined>;
}

/** What a mirror without the audit endpoint answers. Any other failure may pass, so it is not forgiven. */
const NO_ENDPOINT = [404, 405, 501];

function audit(folder: string): boolean {
  const { stdout, stderr } = spawnSync('npm', ['audit', '--json', '--include=dev'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const { vulnerabilities, statusCode = 0 } = JSON.parse(stdout) as Reply;
  if (!vulnerabilities) {
    const isForgiven = NO_ENDPOINT.includes(statusCode);
    console.log(
      `${folder}: COULD NOT AUDIT: ${isForgiven ? `the registry has no audit endpoint (HTTP ${statusCode})` : stderr}`,
    );
    return isForgiven;
  }
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')) as Lock;
  const notices = join(folder, NOTICES_FILE);
  const bundled = existsSync(notices) ? bundledIn(readFileSync(notices, 'utf8')) : [];
  const found = Object.entries(vulnerabilities)
    .filter(([name, { nodes }]) =>
      nodes.some((node) => !packages[node]?.dev || bundled.includes(`${name} ${packages[node].version}`)),
    )
    .flatMap(([name, { via }]) =>
      via.flatMap((each) =>
        typeof each === 'string' ? [] : `  ${name}: ${each.title} (${each.severity}) ${each.url}`,
      ),
    );
  console.log(
    [
      `${folder}: ${found.length} advisories on its dependencies and ${bundled.length} bundled libraries`,
      ...found,
    ].join('\n'),
  );
  return found.length === 0;
}

if (!process.argv.slice(2).map(audit).every(Boolean)) process.exitCode = 1;
