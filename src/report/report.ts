import type { Language, Message } from '../base/message.ts';
import type { Span } from '../base/span.ts';
import { fullReason } from '../findings/holds.ts';
import type { Finding } from '../findings/types.ts';
import { lineIndex } from '../markdown/lines.ts';

export interface Entry {
  /** Relative to the working folder. */
  readonly path: string;
  /** The text that the finding points into. */
  readonly source: string;
  readonly finding: Finding;
  readonly isFixed: boolean;
}

/** What a check has to tell, in any format. */
export interface Report {
  readonly files: number;
  readonly entries: readonly Entry[];
  /** The files that could not be checked or written. */
  readonly failures: readonly Message[];
}

export interface Style {
  readonly language: Language;
  readonly hasColor: boolean;
}

export type Format = (report: Report, style: Style) => string;

export function countsOf({ entries }: Report): Record<'errors' | 'warnings' | 'fixable' | 'fixed', number> {
  const open = entries.filter((entry) => !entry.isFixed).map((entry) => entry.finding);
  return {
    errors: open.filter((finding) => finding.severity === 'error').length,
    warnings: open.filter((finding) => finding.severity === 'warning').length,
    fixable: open.filter((finding) => finding.action === 'fix').length,
    fixed: entries.length - open.length,
  };
}

export const TOOL_NAME = 'loanword-gate';

/** `endColumn` is the first one past the span. */
type Region = Readonly<Record<'startLine' | 'startColumn' | 'endLine' | 'endColumn', number>>;

export interface Problem extends Entry {
  readonly regionOf: (span: Span) => Region;
}

/** A finding in one line, for a tool that shows the place and the severity itself. */
export function findingLine(finding: Finding, language: Language): string {
  return `${finding.text} → ${finding.replacement}: ${fullReason(finding)[language]}`;
}

function regionFinder(source: string): Problem['regionOf'] {
  const { pointAt } = lineIndex(source);
  return (span) => {
    const [start, end] = [pointAt(span.start), pointAt(span.end)];
    return { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column };
  };
}

/** The findings that are neither kept nor already fixed. */
export function problemsOf({ entries }: Pick<Report, 'entries'>): Problem[] {
  const finders = new Map<string, Problem['regionOf']>();
  return entries
    .filter(({ finding, isFixed }) => !isFixed && finding.severity !== 'none')
    .map((entry) => {
      const regionOf = finders.get(entry.path) ?? regionFinder(entry.source);
      finders.set(entry.path, regionOf);
      return { ...entry, regionOf };
    });
}
