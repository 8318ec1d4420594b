import { formatPatch, OMIT_HEADERS, structuredPatch, type StructuredPatchHunk } from 'diff';

/** The search for the shortest patch is quadratic in the lines that differ. */
const MAX_EDITS = 2000;
const NEEDS_ESCAPE = /["\\\p{Cc}]/gu;

/** As git quotes a name, but for Hangul, which the library would turn into octal. */
function quoted(name: string): string {
  const escaped = name.replace(NEEDS_ESCAPE, (character) =>
    Array.from(new TextEncoder().encode(character), (byte) => `\\${byte.toString(8).padStart(3, '0')}`).join(
      '',
    ),
  );
  return escaped === name ? name : `"${escaped}"`;
}

/** One hunk that takes out all of one text and puts in all of the other. */
function wholeHunk(before: string, after: string): StructuredPatchHunk {
  const [removed] = structuredPatch('', '', before, '').hunks;
  const [added] = structuredPatch('', '', '', after).hunks;
  const lines = [...(removed?.lines ?? []), ...(added?.lines ?? [])];
  return {
    oldStart: 1,
    oldLines: removed?.oldLines ?? 0,
    newStart: 1,
    newLines: added?.newLines ?? 0,
    lines,
  };
}

/** A patch for `git apply`. */
export function unifiedDiff(path: string, before: string, after: string): string {
  const options = { context: 3, maxEditLength: MAX_EDITS };
  const hunks = structuredPatch('', '', before, after, '', '', options)?.hunks ?? [wholeHunk(before, after)];
  const body = formatPatch(
    { oldFileName: '', newFileName: '', oldHeader: '', newHeader: '', hunks },
    OMIT_HEADERS,
  );
  const [from, to] = [quoted(`a/${path}`), quoted(`b/${path}`)];
  // The tab tells `patch` where a name with spaces ends.
  const tab = path.includes(' ') ? '\t' : '';
  return `diff --git ${from} ${to}\n--- ${from}${tab}\n+++ ${to}${tab}\n${body}`;
}
