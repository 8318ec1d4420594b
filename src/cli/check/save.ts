import { GateError } from '../../base/message.ts';
import { type CheckedFile, unfixed } from '../../check.ts';
import type { Site } from '../../project/site.ts';
import { stageRecords, storeFixed } from '../../project/git/staged.ts';
import { failureAt, savedText } from '../../project/text-file.ts';
import { replaceText } from '../../project/write-file.ts';

/** Writes the fixed files and, for a staged check, stages them. A file that refuses is reported as it still stands. */
export function saveFixes(
  { index }: Site,
  checked: readonly CheckedFile[],
  env: NodeJS.ProcessEnv,
  onFailure: (failure: GateError) => void,
): CheckedFile[] {
  const records: string[] = [];
  const results = checked.map((result) => {
    const { file, original, source } = result;
    if (result.fixes.length === 0) return result;
    try {
      const record =
        index && storeFixed(index, file.file, savedText(original), savedText({ ...original, source }));
      replaceText(file.file, original, source);
      if (record !== undefined) records.push(record);
      return result;
    } catch (error) {
      onFailure(failureAt(file.shown, error));
      return unfixed(result);
    }
  });
  try {
    if (index) stageRecords(index, records, env);
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    onFailure(
      new GateError({
        en: `the fixes are saved but not staged, so git add them: ${error.text.en}`,
        ko: `수정은 저장했지만 스테이징하지 못했습니다. git add를 해 주세요: ${error.text.ko}`,
      }),
    );
  }
  return results;
}
