import picomatch from 'picomatch/posix.js';
import { parseDocument } from 'yaml';
import { POST_EXTENSIONS } from '../../project/config/admits.ts';
import { withItem, withValue } from '../../project/config/splice.ts';
import { isRecord } from '../../project/stored-file.ts';

const POSTS = `*.{${POST_EXTENSIONS.join(',')}}`;

/**
 * The lefthook job for `pre-commit.jobs`. It needs no other setting, except `root` for a site in a subfolder.
 * The gate stages its own fixes: `stage_fixed` would add whole files, and reads brackets in their names as globs.
 */
export const HOOK_JOB = {
  name: 'loanword-gate',
  // Each of lefthook's two glob matchers needs one of these to see both the top folder and those below it.
  glob: [POSTS, `**/${POSTS}`],
  run: 'npx --no -- gate check --staged --fix',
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

export const HOOK = 'pre-commit';
export const RUNS_GATE = /\bgate(?:\.js)? check\b/;

/** `folder` is the site, from the top of the repository. Lefthook merges jobs of one name. */
export function jobFor(folder: string): Job {
  const { name, glob, run } = HOOK_JOB;
  return folder === '' ? HOOK_JOB : { name: `${name} (${folder})`, root: `${folder}/`, glob, run };
}

const entriesOf = (value: unknown): Entry[] => Object.values<unknown>(Object(value)).filter(isRecord);

function jobsIn(holder: Entry): Entry[] {
  return [holder['jobs'], holder['commands'], holder['scripts']]
    .flatMap(entriesOf)
    .flatMap((job): Entry[] => {
      const { group } = job;
      if (!isRecord(group)) return [job];
      return jobsIn(group).map((inner) => ({ root: group['root'] ?? job['root'], ...inner }));
    });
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
  const others = jobsIn(hook);
  const folderOf = (root: unknown): string => String(root ?? '').replace(/^\.(?:\/|$)|\/$/g, '');
  if (others.some(({ run, root }) => RUNS_GATE.test(String(run)) && folderOf(root) === folderOf(job.root)))
    return { source, endsParallel: false };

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
