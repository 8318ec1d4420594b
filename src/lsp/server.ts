import {
  CodeActionKind,
  type Connection,
  MessageType,
  Range,
  type ServerCapabilities,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { GateError, type Language, type Message } from '../base/message.ts';
import { packageVersion } from '../host.ts';
import { parseFast } from '../markdown/parse-fast.ts';
import { keeping } from '../project/config/edit.ts';
import { editConfig } from '../project/edit-file.ts';
import { gateKeeper } from '../project/gate-keeper.ts';
import type { ModelAccess } from '../project/open-model.ts';
import { readerWith } from '../project/reading.ts';
import { printable } from '../report/printable.ts';
import { actionsOf, FIX_ALL, KEEP_COMMAND } from './actions.ts';
import { settingOf } from './check-document.ts';
import { type Checked, documentChecks } from './checks.ts';
import { type Client, diagnosticsOf, findingsIn, hoverOf, SERVER_NAME } from './present.ts';

const REFRESH_MS = 1500;

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  hoverProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
  executeCommandProvider: { commands: [KEEP_COMMAND] },
};

/** `languageFor` is given the editor's locale, if it tells one. */
export function serve(
  connection: Connection,
  access: ModelAccess,
  languageFor: (locale: string | undefined) => Language,
): void {
  let client: Client = { language: 'en', showsMarkdown: false, checksVersions: false };
  const said = new Set<string>();

  function show(type: MessageType, text: Message): void {
    // Editors turn [text](address) in a message into a link.
    const message = `${SERVER_NAME}: ${printable(text[client.language])}`.replaceAll('](', '] (');
    void connection.sendNotification(ShowMessageNotification.type, { type, message });
  }
  function showOnce(type: MessageType, text: Message): void {
    if (!said.has(text.en)) show(type, text);
    said.add(text.en);
  }
  function publish({ document, setting, outcome }: Checked): void {
    if (setting instanceof GateError) showOnce(MessageType.Error, setting.text);
    const { uri, version } = document;
    void connection.sendDiagnostics({ uri, version, diagnostics: diagnosticsOf(document, outcome, client) });
  }
  function onBug(error: unknown): void {
    connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
    showOnce(MessageType.Error, {
      en: "internal error. Please report it with the trace in the editor's log",
      ko: '내부 오류가 발생했습니다. 편집기 로그와 함께 제보해 주세요',
    });
  }

  const notify = (notice: Message): void => showOnce(MessageType.Warning, notice);
  const gateOf = gateKeeper({ ...access, reader: readerWith(parseFast), notify });
  const checks = documentChecks(gateOf, publish, onBug);
  const documents = new TextDocuments(TextDocument);

  function keepRefreshing(): void {
    setTimeout(() => checks.refresh().catch(onBug).finally(keepRefreshing), REFRESH_MS).unref();
  }

  connection.onInitialize(({ capabilities, locale }) => {
    client = {
      language: languageFor(locale),
      showsMarkdown: capabilities.textDocument?.hover?.contentFormat?.includes('markdown') ?? false,
      checksVersions: capabilities.workspace?.workspaceEdit?.documentChanges ?? false,
    };
    keepRefreshing();
    return { capabilities: CAPABILITIES, serverInfo: { name: SERVER_NAME, version: packageVersion() } };
  });
  documents.onDidChangeContent(({ document }) => checks.schedule(document));
  documents.onDidClose(({ document: { uri } }) => {
    checks.forget(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });
  connection.onHover(async ({ textDocument, position }) => {
    const checked = await checks.current(textDocument.uri);
    const here = checked && findingsIn(checked.document, checked.outcome, Range.create(position, position));
    const finding = here?.at(-1);
    return checked && finding ? hoverOf(checked.document, finding, client) : null;
  });
  connection.onCodeAction(async (params) => {
    const checked = await checks.current(params.textDocument.uri);
    return checked ? actionsOf(checked.document, checked.outcome, params, client) : [];
  });
  connection.onExecuteCommand(async ({ command, arguments: [uri, word] = [] }) => {
    if (command !== KEEP_COMMAND || typeof uri !== 'string' || typeof word !== 'string') return null;
    try {
      const setting = await settingOf(uri, gateOf);
      if (setting instanceof GateError) throw setting;
      if (setting) editConfig(setting.site, keeping(word));
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      show(MessageType.Error, error.text);
    }
    await checks.refresh();
    return null;
  });

  documents.listen(connection);
  connection.listen();
}
