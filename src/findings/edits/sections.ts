import { lastAtMost } from '../../base/sorted.ts';
import type { Edit } from './apply.ts';

export interface Sections<Moved> {
  readonly source: string;
  readonly edits: Moved[];
}

/** The sections that hold these ordered edits, and those that may define a link's label, as one text. */
export function sectionsAround<Moved extends Edit>(
  source: string,
  sections: readonly number[],
  edits: readonly Moved[],
): Sections<Moved> {
  const sectionAt = (offset: number): number => Math.max(0, lastAtMost(sections, offset));
  const wanted = new Set(edits.flatMap(({ start, end }) => [sectionAt(start), sectionAt(end)]));
  for (let at = source.indexOf(']:'); at >= 0; at = source.indexOf(']:', at + 2)) wanted.add(sectionAt(at));

  // Only the file's own start may read as front matter.
  let text = wanted.has(0) ? '' : '\n';
  const shifts = new Map<number, number>();
  for (const section of [...wanted].sort((a, b) => a - b)) {
    const start = sections[section] ?? 0;
    shifts.set(section, text.length - start);
    text += source.slice(start, sections[section + 1]);
  }
  const moved = (offset: number): number => offset + (shifts.get(sectionAt(offset)) ?? 0);
  return {
    source: text,
    edits: edits.map((edit) => ({ ...edit, start: moved(edit.start), end: moved(edit.end) })),
  };
}
