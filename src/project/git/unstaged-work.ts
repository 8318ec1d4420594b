import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { memoize } from '../../base/memo.ts';
import { nearestWith } from '../paths.ts';
import { changedNames, gitAnswer, gitFolders } from './git.ts';
import { type GitIndex, listIndex } from './git-index.ts';

// Lefthook and lint-staged take the unstaged changes out of staged files for the length of a hook. They keep them in
// a patch, and everything in a stash. When a fix is in the way of putting them back, they reset the work tree.
const LINT_STAGED_PATCH = 'lint-staged_unstaged.patch';
const LEFTHOOK_PATCH = 'info/lefthook-unstaged.patch';
const RUNNER_STASH = /lefthook auto backup|lint-staged automatic backup/;

/**
 * The patch also shows what a stash cannot: a new file that was then moved or deleted, and anything before the first
 * commit. One that an earlier run has left says nothing of a file that is now staged with other content.
 */
function hiddenInPatch(top: string, patch: string): string[] {
  if (!existsSync(patch)) return [];
  const startingIds = new Set(readFileSync(patch, 'latin1').match(/(?<=^index )\w{4}/gm));
  const records = gitAnswer(top, ['apply', '--numstat', '-z', patch])?.split('\0');
  const names = records && new Set(records.map((record) => record.replace(/^\S+\t\S+\t/, '')));
  return listIndex(top)
    .entries.filter(({ name, id }) => startingIds.has(id.slice(0, 4)) && (names?.has(name) ?? true))
    .map(({ name }) => name);
}

/** Each as its date, its id, those of HEAD and of the index, and its message. */
function stashesOnHead(top: string): string[] {
  const mayHaveAny = ['logs/refs/stash', 'reftable'].some((name) =>
    existsSync(join(gitFolders(top).common, name)),
  );
  const stashes = mayHaveAny && gitAnswer(top, ['stash', 'list', '--format=%at %H %P %gs']);
  const head = stashes && gitAnswer(top, ['rev-parse', 'HEAD']);
  return stashes ? stashes.split('\n').filter((line) => line.split(' ')[2] === head) : [];
}

/**
 * A runner's stash still shows the hidden changes after an earlier job has staged its own. One that an interrupted
 * run has left says nothing once HEAD has moved, or once its changes are on disk again. A script's own
 * `git stash --keep-index` has the date that git hands to the hook, and popping it clashes with a fix to any file in it.
 */
function hiddenInStashes(top: string, env: NodeJS.ProcessEnv): string[] {
  return stashesOnHead(top).flatMap((line) => {
    const [time, stash = '', head = '', staged = ''] = line.split(' ');
    const isRunners = RUNNER_STASH.test(line);
    const isScripts = env['GIT_INDEX_FILE'] !== undefined && env['GIT_AUTHOR_DATE']?.startsWith(`@${time} `);
    if (!isRunners && !isScripts) return [];
    if (!isRunners) return [...changedNames(top, head, staged), ...changedNames(top, staged, stash)];
    const notOnDisk = new Set(changedNames(top, stash));
    return changedNames(top, staged, stash).filter((name) => notOnDisk.has(name));
  });
}

/**
 * In a commit hook, for which git sets GIT_INDEX_FILE, whatever runs us may go on to stage each fixed file whole.
 * Under lefthook, which hides the writer's changes once it has a commit to stash on, these are an earlier job's work.
 */
function leftInSight(top: string, env: NodeJS.ProcessEnv): string[] {
  if (env['GIT_INDEX_FILE'] === undefined) return [];
  const hook = join(gitFolders(top).hooks, 'pre-commit');
  const isLefthook = existsSync(hook) && readFileSync(hook, 'utf8').includes('call_lefthook');
  return isLefthook && gitAnswer(top, ['rev-parse', '--verify', 'HEAD']) ? [] : changedNames(top);
}

/** Whether a fix to a file could lose, or commit, changes that are not staged. Git is asked on first use. */
export function unstagedWorkFinder(env: NodeJS.ProcessEnv): (file: string, index?: GitIndex) => boolean {
  const endangered = memoize((place: string | GitIndex) => {
    const [top, visible] =
      typeof place === 'string'
        ? [place, leftInSight(place, env)]
        : [place.top, place.entries.filter(place.differs).map(({ name }) => name)];
    const { own, common } = gitFolders(top);
    const patched = [join(common, LEFTHOOK_PATCH), join(own, LINT_STAGED_PATCH)].flatMap((patch) =>
      hiddenInPatch(top, patch),
    );
    const names = [...visible, ...patched, ...hiddenInStashes(top, env)];
    return new Set(names.map((name) => join(top, name).normalize('NFC')));
  });
  return (file, index) => {
    const place = index ?? nearestWith(file, '.git');
    return place !== undefined && endangered(place).has(file.normalize('NFC'));
  };
}

/**
 * Without a backup stash, as in a first commit or with `--no-stash`, lint-staged does not put hidden changes back
 * after a task has failed. A hook that is about to fail calls this to do it, and is told whether there were any.
 */
export function restoreHiddenWork(folder: string, env: NodeJS.ProcessEnv): boolean {
  const top = env['GIT_INDEX_FILE'] === undefined ? undefined : nearestWith(folder, '.git');
  if (top === undefined) return false;
  const patch = join(gitFolders(top).own, LINT_STAGED_PATCH);
  const hidden = hiddenInPatch(top, patch);
  if (hidden.length === 0 || stashesOnHead(top).some((line) => RUNNER_STASH.test(line))) return false;
  // Only staged files are hidden, and they then match the index. Anything else means a patch of an earlier run.
  const [staged, unstaged] = [new Set(changedNames(top, '--cached')), new Set(changedNames(top))];
  if (hidden.some((name) => !staged.has(name) || unstaged.has(name))) return false;
  const isApplied =
    gitAnswer(top, ['apply', '--whitespace=nowarn', '--recount', '--unidiff-zero', patch]) !== undefined;
  if (isApplied) rmSync(patch, { force: true });
  return isApplied;
}
