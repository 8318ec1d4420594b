import { fullReason } from '../findings/holds.ts';
import { printableLines } from './printable.ts';
import type { Format } from './report.ts';

export const formatJson: Format = ({ files, entries, failures }, { language }) => {
  const findings = entries.map(({ path, finding, isFixed }) => ({
    path,
    line: finding.line,
    column: finding.column,
    text: finding.text,
    replacement: finding.replacement,
    kind: finding.kind,
    term: finding.term,
    source: finding.source,
    action: finding.action,
    severity: finding.severity,
    probability: finding.probability,
    reason: fullReason(finding)[language],
    hold: finding.hold,
    fixed: isFixed || undefined,
  }));
  const failed = failures.length > 0 ? failures.map((failure) => failure[language]) : undefined;
  return `${printableLines(JSON.stringify({ files, findings, failures: failed }))}\n`;
};
