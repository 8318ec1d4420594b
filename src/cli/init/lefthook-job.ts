import picomatch from 'picomatch/posix.js';
import { parseDocument } from 'yaml';
import { POST_EXTENSIONS } from '../../project/config/admits.ts';
import { type Path, withItem, withValue } from '../../project/config/splice.ts';
import { isRecord } from '../../project/stored-file.ts';
import { USUAL_LAUNCHER, withLauncher } from './launcher.ts';

const POSTS = `*.{${POST_EXTENSIONS.join(',')}}`;
const HOOK_ARGUMENTS = 'check --staged --fix';

/**
 * The lefthook job for `pre-commit.jobs`. It needs no other setting, except `root` for a site in a subfolder.
 * The gate stages its own fixes: `stage_fixed` would add whole files, and reads brackets in their names as globs.
 */
export const HOOK_JOB = {
  name: 'loanword-gate',
  // Each of lefthook's two glob matchers needs one of these to see both the top folder and those below it.
  glob: [POSTS, `**/${POSTS}`],
  run: `${USUAL_LAUNCHER} ${HOOK_ARGUMENTS}`,
} as const;

export interface Job {
  readonly name: string;
  readonly root?: string;
  readonly glob: readonly string[];
  readonly run: string;
}

export interface JobEdit {
  readonly source: string;
  readonly endsParallel: boolean;
}

type Entry = Record<string, unknown>;
/** With the keys that lead to it in the file. */
type PlacedJob = Entry & { readonly path: Path };

export const HOOK = 'pre-commit';
export const RUNS_GATE = /\bgate(?:\.js)? check\b/;

/** `folder` is the site, from the top of the repository. Lefthook merges jobs of one name. */
export function jobFor(folder: string, launcher: string): Job {
  const { name, glob } = HOOK_JOB;
  const run = `${launcher} ${HOOK_ARGUMENTS}`;
  return folder === '' ? { name, glob, run } : { name: `${name} (${folder})`, root: `${folder}/`, glob, run };
}

const entriesOf = (value: unknown): Entry[] => Object.values<unknown>(Object(value)).filter(isRecord);

function jobsIn(holder: Entry, above: Path): PlacedJob[] {
  return ['jobs', 'commands', 'scripts'].flatMap((kind) =>
    Object.entries<unknown>(Object(holder[kind])).flatMap(([key, job]): PlacedJob[] => {
      if (!isRecord(job)) return [];
      const [{ group }, path] = [job, [...above, kind, key]];
      if (!isRecord(group)) return [{ ...job, path }];
      return jobsIn(group, [...path, 'group']).map((inner) => ({
        root: group['root'] ?? job['root'],
        ...inner,
      }));
    }),
  );
}

function isSameJob({ run, root }: Entry, job: Job): boolean {
  const folderOf = (path: unknown): string => String(path ?? '').replace(/^\.(?:\/|$)|\/$/g, '');
  return RUNS_GATE.test(String(run)) && folderOf(root) === folderOf(job.root);
}

function maySeePosts({ glob }: Entry): boolean {
  const endings = [glob ?? '*'].flat().map((pattern) => String(pattern).split('/').at(-1) || '*');
  return ['a.md', 'a.mdx', 'a.markdown', 'index.md'].some((name) => picomatch(endings)(name));
}

function read(source: string): Entry | undefined {
  const document = parseDocument(source, { merge: true });
  try {
    const data: unknown = document.toJS() ?? {};
    return document.errors.length === 0 && isRecord(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Key order is no part of the meaning. */
function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
}

/** JSON is YAML too. The result is read back, because anchors can tie the hook to other values. */
export function inYaml(source: string, job: Job): JobEdit | undefined {
  const data = read(source);
  if (data === undefined) return undefined;
  const hook = isRecord(data[HOOK]) ? data[HOOK] : {};
  const others = jobsIn(hook, [HOOK]);
  if (others.some((other) => isSameJob(other, job))) return { source, endsParallel: false };

  // Jobs run before scripts and commands, but lefthook knew no jobs before 1.10.
  const { name, ...command } = { ...job, priority: 1 };
  const { commands, jobs, scripts, parallel } = hook;
  const isCommand =
    isRecord(commands) &&
    !jobs &&
    !scripts &&
    !(name in commands) &&
    others.every(({ priority }) => priority !== 1);
  const endsParallel = parallel === true && others.some(maySeePosts);
  const added = isCommand
    ? withValue(source, [HOOK, 'commands', name], command)
    : withItem(source, [HOOK, 'jobs'], job, 'first');
  const edited = endsParallel ? withValue(added, [HOOK, 'parallel'], false) : added;

  const wanted = {
    ...hook,
    ...(isCommand ? { commands: { ...commands, [name]: command } } : { jobs: [job, ...entriesOf(jobs)] }),
    ...(endsParallel && { parallel: false }),
  };
  return canonical(read(edited)) === canonical({ ...data, [HOOK]: wanted })
    ? { source: edited, endsParallel }
    : undefined;
}

/** Gives the site's job another launcher. A job that is reached through an alias stays as it is. */
export function relaunchedInYaml(source: string, job: Job, launcher: string): string {
  const present = jobsIn(Object(read(source)?.[HOOK]), [HOOK]).find((other) => isSameJob(other, job));
  const path = [...(present?.path ?? []), 'run'];
  const run = present && parseDocument(source).getIn(path);
  if (typeof run !== 'string' || withLauncher(run, launcher) === run) return source;
  return withValue(source, path, withLauncher(run, launcher).trimEnd());
}
