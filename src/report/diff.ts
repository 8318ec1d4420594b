const CONTEXT = 3;
const NEEDS_ESCAPE = /["\\\p{Cc}]/gu;

function marked(sign: string, line: string): string {
  return sign + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`);
}

/** As git quotes a name. */
function quoted(name: string): string {
  const escaped = name.replace(NEEDS_ESCAPE, (character) =>
    Array.from(new TextEncoder().encode(character), (byte) => `\\${byte.toString(8).padStart(3, '0')}`).join(
      '',
    ),
  );
  return escaped === name ? name : `"${escaped}"`;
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
  const hunks = ranges.map(({ start, end }) => {
    const lines = oldLines.slice(start, end).map((line, offset) => {
      const fixed = newLines[start + offset] ?? '';
      return line === fixed ? marked(' ', line) : marked('-', line) + marked('+', fixed);
    });
    const range = `${start + 1},${end - start}`;
    return `@@ -${range} +${range} @@\n${lines.join('')}`;
  });
  const [from, to] = [quoted(`a/${path}`), quoted(`b/${path}`)];
  // The tab tells `patch` where a name with spaces ends.
  const tab = path.includes(' ') ? '\t' : '';
  return `diff --git ${from} ${to}\n--- ${from}${tab}\n+++ ${to}${tab}\n${hunks.join('')}`;
}
