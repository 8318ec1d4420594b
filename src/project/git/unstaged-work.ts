import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { once } from '../../base/memo.ts';
import { changedNames, gitAnswer, gitPath } from './git.ts';
import { type Site, nearestWith } from '../site.ts';

const LEFTHOOK_STASH = 'lefthook auto backup';

/**
 * The files whose unstaged changes lefthook has taken out for the length of a hook. When a fix is in the way of
 * putting them back, it resets the work tree. Its backup stash shows which they are; one that an interrupted run
 * has left says nothing once HEAD has moved, or once its changes are on disk again.
 */
function hiddenByLefthook(top: string): string[] {
  const stashes = gitAnswer(top, ['stash', 'list', '--format=%H %P %gs'])?.split('\n') ?? [];
  return stashes
    .filter((line) => line.includes(LEFTHOOK_STASH))
    .flatMap((line) => {
      const [stash = '', head, staged = ''] = line.split(' ');
      if (head !== gitAnswer(top, ['rev-parse', 'HEAD'])) return [];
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
  const hook = gitPath(top, 'hooks/pre-commit');
  const isLefthook = existsSync(hook) && readFileSync(hook, 'utf8').includes('call_lefthook');
  return isLefthook && gitAnswer(top, ['rev-parse', '--verify', 'HEAD']) ? [] : changedNames(top);
}

/** Whether a fix to a file could lose, or commit, changes that are not staged. Git is asked on first use. */
export function unstagedWorkFinder(site: Site, env: NodeJS.ProcessEnv): (file: string) => boolean {
  const { index } = site;
  const endangered = once(() => {
    const top = index?.top ?? nearestWith(site.root, '.git');
    if (top === undefined) return new Set();
    const visible = index
      ? index.entries.filter(index.differs).map(({ name }) => name)
      : leftInSight(top, env);
    return new Set([...visible, ...hiddenByLefthook(top)].map((name) => join(top, name).normalize('NFC')));
  });
  return (file) => endangered().has(file.normalize('NFC'));
}
