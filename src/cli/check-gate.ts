import type { House } from '../house/house.ts';
import { type GateOptions, type HouseGate, openGate } from '../house/open-gate.ts';
import { type PostFile, trackedPosts } from '../house/post-files.ts';
import { readerWith } from '../house/reading.ts';
import { parseFast } from '../prose/parse-fast.ts';
import type { Context } from './command.ts';

/** Opens the gate for one run over these files. */
export function gateFor(
  house: House,
  files: readonly PostFile[],
  context: Context,
  options: Pick<GateOptions, 'ignoresBaseline'>,
): Promise<HouseGate> {
  return openGate(house, {
    ...context,
    ...options,
    reader: readerWith(parseFast),
    toBeChecked: files,
    habitFiles: () =>
      context.progress(
        { en: 'Counting the habit', ko: '습관 집계 중' },
        files.length > 0 ? trackedPosts(house) : [],
      ),
  });
}
