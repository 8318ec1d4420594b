import {
  type Diagnostic,
  DiagnosticSeverity,
  type Hover,
  type Position,
  Range,
} from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Language } from '../base/message.ts';
import type { Span } from '../base/span.ts';
import { fullReason, whyNotFixed } from '../findings/holds.ts';
import type { Finding } from '../findings/types.ts';
import { BOM } from '../project/text-file.ts';
import { likelihood } from '../report/layout.ts';
import { printable } from '../report/printable.ts';
import type { Outcome } from './check-document.ts';

export const SERVER_NAME = 'loanword-gate';

/** What the editor said of itself. */
export interface Client {
  readonly language: Language;
  readonly showsMarkdown: boolean;
  readonly checksVersions: boolean;
}

const shiftIn = (document: TextDocument): number => (document.getText().startsWith(BOM) ? BOM.length : 0);

export function rangeOf(document: TextDocument, { start, end }: Span): Range {
  const shift = shiftIn(document);
  return Range.create(document.positionAt(start + shift), document.positionAt(end + shift));
}

/** A cursor just behind a word counts as on it. */
export function findingsIn(document: TextDocument, { findings }: Outcome, range: Range): Finding[] {
  const offsetOf = (position: Position): number => document.offsetAt(position) - shiftIn(document);
  const [from, to] = [offsetOf(range.start), offsetOf(range.end)];
  return findings.filter(({ start, end }) => start <= to && end >= from);
}

export const changeOf = ({ text, replacement }: Finding): string => printable(`${text} → ${replacement}`);

export function diagnosticOf(document: TextDocument, finding: Finding, { language }: Client): Diagnostic {
  return {
    range: rangeOf(document, finding),
    severity: finding.severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: SERVER_NAME,
    code: finding.source,
    message: `${changeOf(finding)}: ${printable(fullReason(finding)[language])}`,
  };
}

export function diagnosticsOf(document: TextDocument, outcome: Outcome, client: Client): Diagnostic[] {
  const { findings, failure } = outcome;
  if (failure === undefined) return findings.map((finding) => diagnosticOf(document, finding, client));
  // Without this, a post that could not be checked would look clean.
  const message = { en: `Not checked: ${failure.en}`, ko: `검사하지 못함: ${failure.ko}` }[client.language];
  const range = Range.create(0, 0, 0, 0);
  return [{ range, severity: DiagnosticSeverity.Warning, source: SERVER_NAME, message: printable(message) }];
}

/** Some editors render every hover as Markdown, whatever its kind. In a fence, users' text stays text. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

export function hoverOf(document: TextDocument, finding: Finding, client: Client): Hover {
  const { probability, reason, hold } = finding;
  const value = [
    changeOf(finding) + (probability === null ? '' : ` (${likelihood(probability)})`),
    printable(reason[client.language]),
    ...(hold ? [whyNotFixed(hold)[client.language]] : []),
  ].join('\n');
  return {
    range: rangeOf(document, finding),
    contents: client.showsMarkdown
      ? { kind: 'markdown', value: fenced(value) }
      : { kind: 'plaintext', value },
  };
}
