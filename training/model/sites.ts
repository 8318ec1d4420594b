import type { Gate } from '../../src/check.ts';
import type { Knowledge } from '../../src/decide/examine.ts';
import type { OperatingPoint } from '../../src/decide/threshold/operating-point.ts';
import type { DecisionModel } from '../../src/decide/types.ts';
import { openCorpusSite } from '../../src/evaluate/sites.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { type CheckedFile, checkFiles } from '../../src/project/check-files.ts';
import { DEFAULT_CONFIG } from '../../src/project/config/config.ts';
import { countHabit, readerWith } from '../../src/project/reading.ts';
import { indexHabit } from '../../src/style/habit/habit.ts';
import type { Post } from '../../src/terms/post.ts';
import type { CorpusSite } from '../corpus.ts';

export const reader = readerWith(parseFast);

/** A site's Korean posts, as published. */
export function postsOf(site: CorpusSite): readonly Post[] {
  return openCorpusSite(site).posts;
}

/** What the gate knows of these posts with no configuration. */
export function knowledgeOf(posts: readonly Post[]): Knowledge {
  return {
    lexicon: reader.lexicon,
    rules: () => [],
    guides: undefined,
    checks: DEFAULT_CONFIG.checks,
    habit: indexHabit(countHabit(posts.map((post) => ({ post })))),
  };
}

export function gateOf(knowledge: Knowledge, model: DecisionModel, point: OperatingPoint): Gate {
  return { ...knowledge, ...reader, model, operatingPoint: () => point, review: (_, findings) => findings };
}

/** What `gate check --fix` does to a whole site, in memory. */
export function fixSite(gate: Gate, posts: readonly Post[]): Promise<CheckedFile[]> {
  const files = posts.map(({ path, source }) => ({
    path,
    shown: path,
    file: path,
    read: () => ({ source, hasBom: false }),
  }));
  return checkFiles(gate, files, {
    all: false,
    fix: true,
    review: (_, findings) => findings,
    onFailure(failure) {
      throw failure;
    },
  });
}
