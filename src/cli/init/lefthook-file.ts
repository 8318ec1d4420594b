import { isDeepStrictEqual } from 'node:util';
import picomatch from 'picomatch/posix.js';
import { parseDocument } from 'yaml';
import { newlineIn } from '../../markdown/lines.ts';
import { POST_EXTENSIONS } from '../../project/config/admits.ts';
import { type Path, withItems, withValue } from '../../project/config/splice.ts';
import { isRecord, parseJson } from '../../project/stored-file.ts';

/** In lefthook's order of precedence. It reads only the first that exists. */
export const LEFTHOOK_FILES = ['yml', 'yaml', 'json', 'jsonc', 'toml'].flatMap((extension) =>
  ['lefthook', '.lefthook', '.config/lefthook'].map((name) => `${name}.${extension}`),
);

const HOOK = 'pre-commit';
export const RUNS_GATE = /\bgate(?:\.js)? check\b/;
/** The launchers that `gate init` writes or once wrote, at the start of a command. */
export const OUR_LAUNCHER =
  /^(?:npx --no -- gate|node (?:\.\.\/)*node_modules\/loanword-gate\/dist\/gate\.js|node -r \S*\.pnp\.cjs -e \S+ gate)(?= (?:check|claude-hook)\b)/;

/** Each of lefthook's two glob matchers needs one of these to see both the top folder and those below it. */
const globOf = (extensions: readonly string[]): string[] =>
  ['*', '**/*'].map((name) => `${name}.{${extensions.join(',')}}`);
/** The job that an earlier release wrote did not run for a commit that only broke `.gate.yml` or a glossary. */
const POSTS_ONLY = globOf(POST_EXTENSIONS);

export interface Job {
  readonly name: string;
  readonly root?: string;
  readonly glob: readonly string[];
  readonly run: string;
}

interface JobEdit {
  readonly source: string;
  readonly endsParallel: boolean;
}

type Entry = Record<string, unknown>;
/** With the keys that lead to it in the file. */
type PlacedJob = Entry & { readonly path: Path };

/**
 * `folder` is the site, from the top of the repository. Lefthook merges jobs of one name.
 * The gate stages its own fixes: `stage_fixed` would add whole files, and reads brackets in their names as globs.
 */
export function jobFor(folder: string, launcher: string): Job {
  return {
    ...(folder === ''
      ? { name: 'loanword-gate' }
      : { name: `loanword-gate (${folder})`, root: `${folder}/` }),
    glob: globOf([...POST_EXTENSIONS, 'yml', 'yaml', 'json', 'jsonc', 'csv', 'tsv', 'txt']),
    run: `${launcher} check --staged --fix`,
  };
}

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

/** JSON is YAML too. The result is read back, because anchors can tie the hook to other values. */
function inYaml(source: string, job: Job): JobEdit | undefined {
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
    : withItems(source, [HOOK, 'jobs'], [job], 'first');
  const edited = endsParallel ? withValue(added, [HOOK, 'parallel'], false) : added;

  const wanted = {
    ...hook,
    ...(isCommand
      ? { commands: { ...commands, [name]: command } }
      : { jobs: [job, ...Object.values(Object(jobs))] }),
    ...(endsParallel && { parallel: false }),
  };
  return isDeepStrictEqual(read(edited), { ...data, [HOOK]: wanted })
    ? { source: edited, endsParallel }
    : undefined;
}

function isYaml(file: string, source: string): boolean {
  return !file.endsWith('.toml') && (!file.includes('.json') || isRecord(parseJson(source)));
}

/** Only plain tables, where one more cannot change what the others mean. */
function inToml(source: string, text: string): JobEdit | undefined {
  if (/^\s*(?:jobs|parallel)\s*=|^\s*["']?pre-commit[^\n\]]*=|"""|'''/m.test(source)) return undefined;
  const newline = newlineIn(source);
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

/** A lefthook file whose job for the site has today's glob, and this launcher. What its owner has changed stays. */
export function withJobRenewed(file: string, source: string, job: Job, launcher: string | undefined): string {
  const relaunched = (run: string): string => run.replace(OUR_LAUNCHER, (own) => launcher ?? own);
  if (!isYaml(file, source)) {
    // These formats are not parsed, so with several jobs there is no telling which is the site's.
    const [text = '', ...others] =
      source.match(/"(?:[^"\\\n]|\\.)*"/g)?.filter((each) => RUNS_GATE.test(each)) ?? [];
    const run = parseJson(text);
    if (typeof run !== 'string' || others.length > 0 || !source.includes(`"${job.name}"`)) return source;
    return source
      .replace(text, () => JSON.stringify(relaunched(run)))
      .replace(JSON.stringify(POSTS_ONLY), JSON.stringify(job.glob));
  }
  const present = jobsIn(Object(read(source)?.[HOOK]), [HOOK]).find((other) => isSameJob(other, job));
  const path = present?.path ?? [];
  // A job that is reached through an alias has no such path, and stays as it is.
  const run = parseDocument(source).getIn([...path, 'run']);
  if (typeof run !== 'string') return source;
  const widened = isDeepStrictEqual(present?.['glob'], POSTS_ONLY)
    ? withValue(source, [...path, 'glob'], job.glob)
    : source;
  return relaunched(run) === run ? widened : withValue(widened, [...path, 'run'], relaunched(run).trimEnd());
}

/** The job as a person would paste it into a file of this name. */
export function jobText(file: string, job: Job): string {
  if (file.endsWith('.toml')) {
    const lines = Object.entries(job).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
    return [`[[${HOOK}.jobs]]`, ...lines].join('\n');
  }
  return file.includes('.json') ? JSON.stringify(job) : withItems('', [HOOK, 'jobs'], [job]).trimEnd();
}
