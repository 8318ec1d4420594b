import { formatPatch, type StructuredPatchHunk } from 'diff';
import { printableLines } from './printable.ts';

const CONTEXT = 3;

function marked(sign: string, lines: readonly string[]): string[] {
  return lines.flatMap((line) =>
    line.endsWith('\n') ? [sign + line.slice(0, -1)] : [sign + line, '\\ No newline at end of file'],
  );
}

/** A patch for `git apply`. Fixes never add or remove a line, so lines pair up by number, in linear time. */
export function unifiedDiff(path: string, before: string, after: string): string {
  const oldLines = before.split(/(?<=\n)/);
  const newLines = after.split(/(?<=\n)/);
  const ranges: { start: number; end: number }[] = [];
  oldLines.forEach((line, index) => {
    if (line === newLines[index]) return;
    const end = Math.min(oldLines.length, index + CONTEXT + 1);
    const last = ranges.at(-1);
    if (last && index - CONTEXT <= last.end) last.end = end;
    else ranges.push({ start: Math.max(0, index - CONTEXT), end });
  });
  const hunks = ranges.map(({ start, end }): StructuredPatchHunk => {
    const lines = oldLines.slice(start, end).flatMap((line, offset) => {
      const fixed = newLines[start + offset] ?? '';
      return line === fixed ? marked(' ', [line]) : [...marked('-', [line]), ...marked('+', [fixed])];
    });
    return { oldStart: start + 1, oldLines: end - start, newStart: start + 1, newLines: end - start, lines };
  });
  const patch = {
    oldFileName: `a/${path}`,
    newFileName: `b/${path}`,
    oldHeader: undefined,
    newHeader: undefined,
    hunks,
  };
  return printableLines(
    formatPatch(patch, { includeIndex: false, includeUnderline: false, includeFileHeaders: true }),
  );
}
