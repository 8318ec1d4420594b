import type { Review } from '../baseline/baseline.ts';
import { CONFIG_FILE } from '../config/config.ts';
import { held } from '../findings/holds.ts';
import { BASELINE_FILE } from '../house/baseline-file.ts';
import { CALIBRATION_FILE } from '../house/calibration-file.ts';
import { linesChangedSince, onLines } from '../house/changed-lines.ts';
import { isFix } from '../house/check-files.ts';
import { readGuides } from '../house/guide-files.ts';
import { HABIT_FILE } from '../house/habit-file.ts';
import { findHouse, type House } from '../house/house.ts';
import { type Selection, selectPosts } from '../house/post-files.ts';
import { findStagedHouse, selectStaged, unstagedSettings } from '../house/staged.ts';
import { unstagedWorkFinder } from '../house/unstaged-work.ts';
import type { CheckRequest } from './check-request.ts';
import type { Context } from './command.ts';

/** The posts that a check is about, and which of their findings it may report and fix. */
export interface Scope extends Selection {
  readonly house: House;
  readonly review: Review;
}

async function selected({ isStaged, paths }: CheckRequest, context: Context): Promise<Omit<Scope, 'review'>> {
  if (!isStaged) {
    const house = await findHouse(context.cwd);
    return { house, ...selectPosts(house, paths) };
  }
  const house = await findStagedHouse(context.cwd);
  const selection = selectStaged(house, paths);
  if (selection.files.length > 0) {
    const stored = [HABIT_FILE, BASELINE_FILE, CALIBRATION_FILE, ...readGuides(house)].map(
      ({ path }) => path,
    );
    unstagedSettings(house, [CONFIG_FILE, ...stored]).forEach(context.notify);
  }
  return { house, ...selection };
}

export async function scopeOf(request: CheckRequest, context: Context): Promise<Scope> {
  const { house, files, ...rest } = await selected(request, context);
  const { since, isStaged, shouldFix } = request;
  const changedIn =
    since === undefined ? () => 'all' as const : linesChangedSince(house, since, context.notify);
  const hasUnstagedWork = isStaged || shouldFix ? unstagedWorkFinder(house, context.env) : () => false;
  const fileAt = new Map(files.map(({ path, file }) => [path, file]));

  return {
    ...rest,
    house,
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
