import type { Language, Message } from '../base/message.ts';
import type { Finding } from '../findings/types.ts';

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
