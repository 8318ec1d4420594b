import type { Language } from '../base/message.ts';
import { findingLine, problemsOf, TOOL_NAME } from './annotation.ts';
import { printable } from './printable.ts';
import type { Report } from './report.ts';
import { summaryOf } from './terminal.ts';

function command(name: string, properties: Record<string, string | number>, text: string): string {
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${String(value).replace(/[%:,\p{Cc}]/gu, encodeURIComponent)}`,
  );
  return `::${name} ${pairs.join(',')}::${printable(text).replaceAll('%', '%25')}\n`;
}

/** GitHub Actions' workflow commands. Paths must be relative to the repository. */
export function formatGithub(report: Report, language: Language): string {
  // GitHub shows only the first few annotations of a step, and its log leaves out their places.
  const annotations = problemsOf(report).map(({ path, finding, regionOf }) => {
    const { startLine, startColumn, endLine, endColumn } = regionOf(finding);
    const columns = startLine === endLine && { col: startColumn, endColumn: endColumn - 1 };
    const text = `${findingLine(finding, language)} (${path}:${startLine}:${startColumn})`;
    return command(
      finding.severity,
      { file: path, line: startLine, endLine, ...columns, title: TOOL_NAME },
      text,
    );
  });
  const failures = report.failures.map((failure) =>
    command('error', { title: TOOL_NAME }, failure[language]),
  );
  return `${[...failures, ...annotations].join('')}${summaryOf(report)[language]}\n`;
}
