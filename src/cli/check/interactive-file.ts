import type { GateError } from '../../base/message.ts';
import { applyEdits } from '../../findings/edits/apply.ts';
import { unsafeFixes } from '../../findings/edits/unsafe.ts';
import { HOLDS } from '../../findings/holds.ts';
import type { Finding } from '../../findings/types.ts';
import { syntaxOf } from '../../markdown/parse-dialect.ts';
import type { Parse } from '../../markdown/types.ts';
import type { CheckedFile } from '../../project/check-files.ts';
import { failureAt } from '../../project/text-file.ts';
import { replaceText } from '../../project/write-file.ts';
import type { Context } from '../command.ts';

export interface FileUnderReview {
  readonly choose: (finding: Finding) => void;
  /** Writes the fixes chosen so far. False once the file has refused a write, when no further answer could be saved. */
  readonly save: () => boolean;
  /** The file as it is on disk. Its `findings` are stale if a fix was saved. */
  readonly result: () => CheckedFile;
}

export function underReview(
  checked: CheckedFile,
  parse: Parse,
  { notify }: Context,
  onFailure: (failure: GateError) => void,
): FileUnderReview {
  const { file, original, source } = checked;
  let chosen: Finding[] = [];
  let saved = { source, fixes: [] as Finding[] };
  let isWritable = true;

  /** Each edit was safe among the others, which need not hold for a choice of them. */
  function safeAmong(fixes: readonly Finding[]): Finding[] {
    const edits = fixes.map((fix) => fix.edits);
    const unsafe = unsafeFixes(source, syntaxOf(file.path), edits, parse);
    for (const index of unsafe) {
      const { line, text } = fixes[index] as Finding;
      const { en, ko } = HOLDS.structure.text;
      const place = `${file.shown}:${line}: ${text}`;
      notify({ en: `${place} was not fixed: ${en}`, ko: `${place}: ${ko}. 그대로 두었습니다` });
    }
    return fixes.filter((_, index) => !unsafe.has(index));
  }

  return {
    choose: (finding) => void chosen.push({ ...finding, action: 'fix', hold: undefined }),
    save() {
      if (chosen.length === 0 || !isWritable) return isWritable;
      const fixes = safeAmong([...saved.fixes, ...chosen]);
      chosen = [];
      const fixed = applyEdits(
        source,
        fixes.flatMap((fix) => fix.edits),
      );
      try {
        if (fixed !== saved.source) replaceText(file.file, { ...original, source: saved.source }, fixed);
        saved = { source: fixed, fixes };
      } catch (error) {
        isWritable = false;
        onFailure(failureAt(file.shown, error));
      }
      return isWritable;
    },
    result: () =>
      saved.fixes.length === 0
        ? checked
        : { ...checked, source: saved.source, fixes: [...checked.fixes, { source, findings: saved.fixes }] },
  };
}
