import { isFix } from '../../check.ts';
import type { CheckedFile } from '../../project/check-files.ts';
import { isOutside, nearestWith, realPath, slashed } from '../../project/paths.ts';
import { rootFinder } from '../../project/site.ts';
import { savedText } from '../../project/text-file.ts';
import { printableLines } from '../../report/printable.ts';
import type { Entry } from '../../report/report.ts';

export function entriesOf({ file, fixes, source, findings }: CheckedFile): Entry[] {
  const path = file.shown;
  return [
    ...fixes.flatMap((pass) =>
      pass.findings.filter(isFix).map((finding) => ({ path, source: pass.source, finding, isFixed: true })),
    ),
    ...findings.map((finding) => ({ path, source, finding, isFixed: false })),
  ].sort((a, b) => a.finding.line - b.finding.line || a.finding.column - b.finding.column);
}

/** Files are named from the top of the repository, as in git's own patches, or else from the site. */
export async function patchOf(workingFolder: string, results: readonly CheckedFile[]): Promise<string> {
  const { unifiedDiff } = await import('../../report/diff.ts');
  const cwd = realPath(workingFolder);
  const top = nearestWith(cwd, '.git') ?? rootFinder()(cwd) ?? cwd;
  return results
    .filter((checked) => checked.fixes.length > 0)
    .map(({ file, original, source }) => {
      const name = slashed(top, file.file);
      const shown = isOutside(name) ? file.shown : name;
      return unifiedDiff(shown, savedText(original), savedText({ ...original, source }));
    })
    .join('');
}

/** A post's own text is exact for a program that reads it, and harmless on a terminal. */
export function printVerbatim(text: string | Buffer): void {
  process.stdout.write(process.stdout.isTTY ? printableLines(text.toString()) : text);
}
