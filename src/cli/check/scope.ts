import type { Review } from '../../findings/baseline/baseline.ts';
import { CONFIG_FILE } from '../../project/config/config.ts';
import { held } from '../../findings/holds.ts';
import { BASELINE_FILE } from '../../project/baseline-file.ts';
import { CALIBRATION_FILE } from '../../project/calibration-file.ts';
import { linesChangedSince, onLines } from '../../project/git/changed-lines.ts';
import { isFix } from '../../check.ts';
import { readGuides } from '../../project/guide-files.ts';
import { HABIT_FILE } from '../../project/habit-file.ts';
import { findSite, type Site } from '../../project/site.ts';
import { type Selection, selectPosts } from '../../project/post-files.ts';
import { findStagedSite, selectStaged, unstagedSettings } from '../../project/git/staged.ts';
import { unstagedWorkFinder } from '../../project/git/unstaged-work.ts';
import type { CheckRequest } from './request.ts';
import type { Context } from '../command.ts';

/** The posts that a check is about, and which of their findings it may report and fix. */
export interface Scope extends Selection {
  readonly site: Site;
  readonly review: Review;
}

async function selected({ isStaged, paths }: CheckRequest, context: Context): Promise<Omit<Scope, 'review'>> {
  if (!isStaged) {
    const site = await findSite(context.cwd);
    return { site, ...selectPosts(site, paths) };
  }
  const site = await findStagedSite(context.cwd);
  const selection = selectStaged(site, paths);
  if (selection.files.length > 0) {
    const stored = [HABIT_FILE, BASELINE_FILE, CALIBRATION_FILE, ...readGuides(site)].map(({ path }) => path);
    unstagedSettings(site, [CONFIG_FILE, ...stored]).forEach(context.notify);
  }
  return { site, ...selection };
}

export async function scopeOf(request: CheckRequest, context: Context): Promise<Scope> {
  const { site, files, ...rest } = await selected(request, context);
  const { since, isStaged, shouldFix } = request;
  const changedIn =
    since === undefined ? () => 'all' as const : linesChangedSince(site, since, context.notify);
  const hasUnstagedWork = isStaged || shouldFix ? unstagedWorkFinder(site, context.env) : () => false;
  const fileAt = new Map(files.map(({ path, file }) => [path, file]));

  return {
    ...rest,
    site,
    files: files.filter(({ file }) => {
      const lines = changedIn(file);
      return lines === 'all' || lines.size > 0;
    }),
    review({ path, source }, findings) {
      const file = fileAt.get(path) ?? path;
      const lines = changedIn(file);
      const due = lines === 'all' ? findings : onLines(lines, source, findings);
      if (!due.some(isFix) || !hasUnstagedWork(file)) return due;
      return due.map((finding) => (isFix(finding) ? held(finding, 'unstaged-edit') : finding));
    },
  };
}
