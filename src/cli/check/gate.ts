import type { Site } from '../../project/site.ts';
import { type GateOptions, type SiteGate, openGate } from '../../project/open-gate.ts';
import { type PostFile, trackedPosts } from '../../project/post-files.ts';
import { readerWith } from '../../project/reading.ts';
import { parseFast } from '../../markdown/parse-fast.ts';
import type { Context } from '../command.ts';

/** Opens the gate for one run over these files. */
export function gateFor(
  site: Site,
  files: readonly PostFile[],
  context: Context,
  options: Pick<GateOptions, 'ignoresBaseline'>,
): Promise<SiteGate> {
  return openGate(site, {
    ...context,
    ...options,
    reader: readerWith(parseFast),
    toBeChecked: files,
    habitFiles: () =>
      context.progress(
        { en: 'Counting the habit', ko: '습관 집계 중' },
        files.length > 0 ? trackedPosts(site) : [],
      ),
  });
}
