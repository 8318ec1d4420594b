import { GateError } from '../../base/message.ts';
import { unfixed } from '../../check.ts';
import type { CheckedFile } from '../../project/check-files.ts';
import { type StagedFix, stagedFix, stageFixes } from '../../project/git/staged.ts';
import type { Site } from '../../project/site.ts';
import { failureAt, savedText } from '../../project/text-file.ts';
import { replaceText } from '../../project/write-file.ts';

/** A signal waits no longer than this, and then finds every saved file staged. */
const STRETCH_MS = 400;

/** Writes the fixed files and, for a staged check, stages them. A file that refuses is reported as it still stands. */
export async function saveFixes(
  { index }: Site,
  checked: readonly CheckedFile[],
  env: NodeJS.ProcessEnv,
  onFailure: (failure: GateError) => void,
): Promise<CheckedFile[]> {
  const saved: StagedFix[] = [];
  function save(result: CheckedFile): CheckedFile {
    const { file, original, source } = result;
    try {
      const fix =
        index && stagedFix(index, file.file, savedText(original), savedText({ ...original, source }));
      replaceText(file.file, original, source);
      if (fix) saved.push(fix);
      return result;
    } catch (error) {
      onFailure(failureAt(file.shown, error));
      return unfixed(result);
    }
  }

  let refusal: GateError | undefined;
  function stage(): void {
    try {
      if (index) stageFixes(index, saved.splice(0), env);
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      refusal = error;
    }
  }

  const results: CheckedFile[] = [];
  let pause = performance.now() + STRETCH_MS;
  for (const result of checked) {
    results.push(result.fixes.length > 0 ? save(result) : result);
    if (performance.now() < pause) continue;
    stage();
    await new Promise(setImmediate);
    pause = performance.now() + STRETCH_MS;
  }
  stage();
  if (refusal) {
    onFailure(
      new GateError({
        en: `the fixes are saved but not staged, so git add them: ${refusal.text.en}`,
        ko: `고친 내용을 저장했지만 스테이징하지 못했습니다. git add로 직접 추가하세요: ${refusal.text.ko}`,
      }),
    );
  }
  return results;
}
