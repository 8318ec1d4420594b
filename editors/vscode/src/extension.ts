import { commands, type ExtensionContext, window, workspace } from 'vscode';
import { ExecuteCommandRequest } from 'vscode-languageclient/node';
import { FIX_ALL, KEEP_COMMAND, NAME } from './names.ts';
import { gateServers, type Servers } from './servers.ts';
import { SECTION } from './settings.ts';
import { troubleStatus } from './status.ts';

let servers: Servers | undefined;

export function activate({ subscriptions }: ExtensionContext): void {
  const log = window.createOutputChannel(NAME, { log: true });
  const status = troubleStatus();

  /** Also looks again for a gate that was missing, so an install needs no restart. */
  function refresh(): void {
    for (const document of workspace.textDocuments) servers?.serve(document);
    const document = window.activeTextEditor?.document;
    status.show(document && servers?.serve(document));
  }

  async function restart(): Promise<void> {
    const old = servers;
    servers = gateServers(log, refresh);
    status.reset();
    refresh();
    await old?.stop();
  }

  subscriptions.push(
    log,
    status,
    window.onDidChangeActiveTextEditor(refresh),
    workspace.onDidSaveTextDocument(refresh),
    workspace.onDidGrantWorkspaceTrust(refresh),
    workspace.onDidChangeWorkspaceFolders(restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(SECTION) && restart()),
    commands.registerCommand(`${SECTION}.restart`, restart),
    commands.registerCommand(`${SECTION}.showLog`, () => log.show()),
    commands.registerCommand(`${SECTION}.fixAll`, () =>
      commands.executeCommand('editor.action.sourceAction', { kind: FIX_ALL, apply: 'first' }),
    ),
    commands.registerCommand(KEEP_COMMAND, (uri: string, word: string) =>
      servers
        ?.clientOf(uri)
        ?.sendRequest(ExecuteCommandRequest.type, { command: KEEP_COMMAND, arguments: [uri, word] }),
    ),
  );
  void restart();
}

export async function deactivate(): Promise<void> {
  const old = servers;
  servers = undefined;
  await old?.stop();
}
