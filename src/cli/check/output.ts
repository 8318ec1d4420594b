import { appendFileSync } from 'node:fs';
import { isFix } from '../../check.ts';
import type { CheckedFile } from '../../project/check-files.ts';
import { isOutside, nearestWith, realPath, slashed } from '../../project/paths.ts';
import { rootFinder } from '../../project/site.ts';
import { about, savedText } from '../../project/text-file.ts';
import { formatSummary } from '../../report/formats.ts';
import { printableLines } from '../../report/printable.ts';
import type { Entry, Report } from '../../report/report.ts';
import type { Context } from '../command.ts';

export function entriesOf({ file, original, fixes, source, findings }: CheckedFile): Entry[] {
  const path = file.shown;
  return [
    ...fixes.flatMap((pass) =>
      pass.findings.filter(isFix).map((finding) => ({ path, source: pass.source, finding, isFixed: true })),
    ),
    ...findings.map((finding) => ({ path, source, hasBom: original.hasBom, finding, isFixed: false })),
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

/** Lets one check give a CI job both its annotations and its summary. */
export function appendSummary(report: Report, context: Context): void {
  const file = context.env['GATE_SUMMARY_FILE'];
  if (file) about(file, () => appendFileSync(file, `${formatSummary(report, context)}\n`));
}

/** A post's own text is exact for a program that reads it, and harmless on a terminal. */
export function printVerbatim(text: string | Buffer): void {
  process.stdout.write(process.stdout.isTTY ? printableLines(text.toString()) : text);
}
