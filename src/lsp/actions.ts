import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { unsafeFixes } from '../findings/edits/unsafe.ts';
import type { Finding } from '../findings/types.ts';
import { isFix } from '../check.ts';
import { parseFast } from '../markdown/parse-fast.ts';
import { syntaxOf } from '../markdown/parse-dialect.ts';
import { printable } from '../report/printable.ts';
import { type Outcome, withoutBom } from './check-document.ts';
import { changeOf, type Client, diagnosticOf, findingsIn, rangeOf } from './present.ts';

export const KEEP_COMMAND = 'loanword-gate.alwaysKeep';
export const FIX_ALL = `${CodeActionKind.SourceFixAll}.loanword-gate`;

/** Each finding costs two parses and two lines of a menu, so a wide selection gets actions for its first few. */
const MAX_FINDINGS = 5;

/** The edits were safe among all the others, which need not hold for a choice of them. */
function editFor(
  document: TextDocument,
  chosen: readonly Finding[],
  client: Client,
): WorkspaceEdit | undefined {
  const { uri, version } = document;
  const fixes = chosen.map((finding) => finding.edits);
  const unsafe = unsafeFixes(withoutBom(document.getText()), syntaxOf(uri), fixes, parseFast);
  const edits = fixes
    .flatMap((fix, index) => (unsafe.has(index) ? [] : fix))
    .map((edit) => ({ range: rangeOf(document, edit), newText: edit.text }));
  if (edits.length === 0) return undefined;
  return client.checksVersions
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}

function quickFixes(document: TextDocument, finding: Finding, client: Client): CodeAction[] {
  const common = { kind: CodeActionKind.QuickFix, diagnostics: [diagnosticOf(document, finding, client)] };
  const [change, word] = [changeOf(finding), printable(finding.text)];
  const edit = editFor(document, [finding], client);
  const fix = { en: `Fix: ${change}`, ko: `고치기: ${change}` }[client.language];
  const title = { en: `Always keep: ${word}`, ko: `항상 그대로 두기: ${word}` }[client.language];
  return [
    ...(edit ? [{ ...common, title: fix, edit, isPreferred: isFix(finding) }] : []),
    { ...common, title, command: { title, command: KEEP_COMMAND, arguments: [document.uri, finding.text] } },
  ];
}

function fixAll(document: TextDocument, { findings }: Outcome, client: Client): CodeAction[] {
  const edit = editFor(document, findings.filter(isFix), client);
  const title = { en: 'Apply all safe loanword fixes', ko: '안전한 표기 수정 모두 적용' }[client.language];
  return edit ? [{ title, kind: FIX_ALL, edit }] : [];
}

export function actionsOf(
  document: TextDocument,
  outcome: Outcome,
  { range, context: { only } }: CodeActionParams,
  client: Client,
): CodeAction[] {
  const isWanted = (kind: string): boolean =>
    only?.some((asked) => `${kind}.`.startsWith(`${asked}.`)) ?? true;
  const here = findingsIn(document, outcome, range).slice(0, MAX_FINDINGS);
  return [
    ...(isWanted(CodeActionKind.QuickFix) ? here.flatMap((each) => quickFixes(document, each, client)) : []),
    ...(isWanted(FIX_ALL) && (only || here.length > 0) ? fixAll(document, outcome, client) : []),
  ];
}
