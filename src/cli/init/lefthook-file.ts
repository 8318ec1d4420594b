import { withItem } from '../../project/config/splice.ts';
import { isRecord, parseJson } from '../../project/stored-file.ts';
import { withLauncher } from './launcher.ts';
import { HOOK, inYaml, type Job, type JobEdit, relaunchedInYaml, RUNS_GATE } from './lefthook-job.ts';

/** In lefthook's order of precedence. It reads only the first that exists. */
export const LEFTHOOK_FILES = ['yml', 'yaml', 'json', 'jsonc', 'toml'].flatMap((extension) =>
  ['lefthook', '.lefthook', '.config/lefthook'].map((name) => `${name}.${extension}`),
);
/** Hidden, so that no site generator publishes it. */
export const NEW_LEFTHOOK_FILE = '.lefthook.yml';

function isYaml(file: string, source: string): boolean {
  return !file.endsWith('.toml') && (!file.includes('.json') || isRecord(parseJson(source)));
}

/** Only plain tables, where one more cannot change what the others mean. */
function inToml(source: string, text: string): JobEdit | undefined {
  if (/^\s*(?:jobs|parallel)\s*=|^\s*["']?pre-commit[^\n\]]*=|"""|'''/m.test(source)) return undefined;
  const newline = source.includes('\r\n') ? '\r\n' : '\n';
  const table = text.replaceAll('\n', newline) + newline;
  const first = source.search(/^[ \t]*\[\[\s*["']?pre-commit["']?\.jobs\s*\]\]/m);
  const edited =
    first < 0 ? source + newline + table : source.slice(0, first) + table + newline + source.slice(first);
  return { source: edited, endsParallel: false };
}

/**
 * A lefthook file with the job added so that it runs before any formatter, which may rewrap what it changes.
 * Undefined where that cannot be done without changing something else.
 */
export function withJob(file: string, source: string, job: Job): JobEdit | undefined {
  if (isYaml(file, source)) return inYaml(source, job);
  if (source.includes(`"${job.name}"`) && RUNS_GATE.test(source)) return { source, endsParallel: false };
  return file.endsWith('.toml') ? inToml(source, jobText(file, job)) : undefined;
}

/** A lefthook file whose job for the site starts the gate where it is installed now. */
export function withJobLauncher(file: string, source: string, job: Job, launcher: string): string {
  if (isYaml(file, source)) return relaunchedInYaml(source, job, launcher);
  // These formats are not parsed, so with several jobs there is no telling which is the site's.
  const [text, ...others] =
    source.match(/"(?:[^"\\\n]|\\.)*"/g)?.filter((each) => RUNS_GATE.test(each)) ?? [];
  const run = parseJson(text ?? '');
  if (text === undefined || typeof run !== 'string' || others.length > 0 || !source.includes(`"${job.name}"`))
    return source;
  return source.replace(text, () => JSON.stringify(withLauncher(run, launcher)));
}

/** The job as a person would paste it into a file of this name. */
export function jobText(file: string, job: Job): string {
  if (file.endsWith('.toml')) {
    const lines = Object.entries(job).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
    return [`[[${HOOK}.jobs]]`, ...lines].join('\n');
  }
  return file.includes('.json') ? JSON.stringify(job) : withItem('', [HOOK, 'jobs'], job).trimEnd();
}
