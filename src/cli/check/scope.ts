import { resolve } from 'node:path';
import type { GateError } from '../../base/message.ts';
import { type Gate, isFix } from '../../check.ts';
import type { Review } from '../../findings/baseline/baseline.ts';
import { held } from '../../findings/holds.ts';
import { BASELINE_FILE } from '../../project/baseline-file.ts';
import { CALIBRATION_FILE } from '../../project/calibration-file.ts';
import { CONFIG_FILE } from '../../project/config/config.ts';
import { type ChangedLines, linesChangedSince, stagedLines } from '../../project/git/changed-lines.ts';
import { type NewLines, onNewLines } from '../../project/git/new-lines.ts';
import { unstagedSettings } from '../../project/git/staged.ts';
import { unstagedWorkFinder } from '../../project/git/unstaged-work.ts';
import { readGuides } from '../../project/guide-files.ts';
import { HABIT_FILE } from '../../project/habit-file.ts';
import { refuseLeaks } from '../../project/leaks.ts';
import { openGate } from '../../project/open-gate.ts';
import { realPath } from '../../project/paths.ts';
import { type PostFile, trackedPosts } from '../../project/post-files.ts';
import { commandReader } from '../../project/command-reader.ts';
import {
  type Selection,
  selectPosts,
  selectText,
  siteFailure,
  type SitePosts,
} from '../../project/selection.ts';
import { aboutSite } from '../../project/site.ts';
import { decodeText, refuseOversize } from '../../project/text-file.ts';
import type { Context } from '../command.ts';
import type { CheckRequest } from './request.ts';

/** The posts that a check is about, and which of their findings it may report and fix. */
export interface Scope extends Selection {
  readonly reviewOf: (posts: SitePosts) => Review;
}

export async function scopeOf(request: CheckRequest, context: Context): Promise<Scope> {
  const { paths, since, isStaged, shouldFix } = request;
  const cwd = realPath(context.cwd);
  const selection = await selectPosts(cwd, paths, isStaged);
  const changesOf: ChangedLines | undefined =
    since !== undefined
      ? linesChangedSince(since, cwd, isStaged, context.notify)
      : isStaged
        ? stagedLines()
        : undefined;
  const changes = new Map<string, readonly NewLines[]>();
  for (const { site, files } of selection.sites)
    if (changesOf) for (const { file } of files) changes.set(file, await changesOf(site, file));
  const hasNewLines = (file: string): boolean => changes.get(file)?.every(({ size }) => size > 0) ?? true;
  const hasUnstagedWork = isStaged || shouldFix ? unstagedWorkFinder(context.env) : () => false;

  return {
    ...selection,
    sites: selection.sites.map(({ site, files }) => ({
      site,
      files: files.filter(({ file }) => site.index?.entryAt(file)?.isUnmerged || hasNewLines(file)),
    })),
    reviewOf({ site, files }) {
      const fileAt = new Map(files.map(({ path, file }) => [path, file]));
      return ({ path, source }, findings) => {
        const file = fileAt.get(path) ?? path;
        const due = (changes.get(file) ?? []).reduce(
          (left, lines) => onNewLines(lines, source, left),
          findings,
        );
        if (!due.some(isFix) || !hasUnstagedWork(file, site.index)) return due;
        return due.map((finding) => (isFix(finding) ? held(finding, 'unstaged-edit') : finding));
      };
    },
  };
}

/** The name decides the site, the syntax, whether the text is admitted, and whose counts are taken out of the habit. */
export async function inputScope(name: string, input: Buffer, cwd: string): Promise<Scope> {
  const posts = await selectText(cwd, realPath(resolve(cwd, name)), () => {
    refuseOversize(input.length);
    return decodeText(input);
  });
  const skipped = posts.files.length > 0 ? [] : [name];
  return { sites: [posts], skipped, absent: [], failures: [], reviewOf: () => (_, findings) => findings };
}

export function tellOfSelection(
  { absent, failures }: Selection,
  { notify }: Context,
  onFailure: (failure: GateError) => void,
): void {
  failures.forEach(onFailure);
  for (const folder of absent) {
    notify({
      en: `${folder}: skipped, as this submodule is not checked out (git submodule update --init)`,
      ko: `${folder}: 체크아웃하지 않은 서브모듈이라 건너뜁니다(git submodule update --init)`,
    });
  }
}

/** Opens each site's gate for one run over its files. A site that does not open is left out, and the rest go on. */
export async function* openGates(
  sites: readonly SitePosts[],
  context: Context,
  ignoresBaseline: boolean,
  onFailure: (failure: GateError) => void,
): AsyncGenerator<SitePosts & { readonly gate: Gate }> {
  const reader = commandReader();
  for (const { site, files } of sites) {
    const notify: Context['notify'] = (notice) => context.notify(aboutSite(site, notice));
    const counting = { en: 'Counting the habit', ko: '표기 습관 분석 중' };
    const habitFiles = (): Iterable<PostFile> =>
      context.progress(counting, files.length > 0 ? trackedPosts(site) : []);
    let gate: Gate;
    try {
      refuseLeaks(site);
      if (site.index && files.length > 0) {
        const stored = [HABIT_FILE, BASELINE_FILE, CALIBRATION_FILE, ...readGuides(site)];
        unstagedSettings(site.root, site.index, [CONFIG_FILE, ...stored.map(({ path }) => path)]).forEach(
          notify,
        );
      }
      gate = await openGate(site, {
        ...context,
        notify,
        ignoresBaseline,
        reader,
        toBeChecked: files,
        habitFiles,
      });
    } catch (error) {
      onFailure(siteFailure(site, error));
      continue;
    }
    yield { site, files, gate };
  }
}
