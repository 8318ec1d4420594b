import { languages, type LogOutputChannel, type TextDocument, type Uri, workspace } from 'vscode';
import { GateClient } from './client.ts';
import { findGate, type Gate } from './find-gate.ts';
import { POSTS } from './names.ts';
import { settingsFor } from './settings.ts';
import type { Trouble } from './texts.ts';

export interface Servers {
  /** Starts the post's gate unless it is running, and tells what keeps the post from being checked. */
  readonly serve: (document: TextDocument) => Trouble | undefined;
  readonly clientOf: (uri: string) => GateClient | undefined;
  readonly stop: () => Promise<void>;
}

function gateOf(uri: Uri): ReturnType<typeof findGate> {
  // Trust covers the workspace's folders, and not a file that is opened from elsewhere.
  const folder = workspace.getWorkspaceFolder(uri);
  return (
    folder &&
    findGate(uri.fsPath, {
      workspaceFolder: folder.uri.fsPath,
      packagePath: settingsFor(uri).packagePath,
      programPath: process.env['PATH'] ?? '',
    })
  );
}

/** One server for each installed gate, so that each site is checked by the version that its hook runs. */
export function gateServers(log: LogOutputChannel, onStopped: () => void): Servers {
  const byGate = new Map<string, GateClient>();
  const byPost = new Map<string, GateClient>();
  let isClosed = false;

  function start(gate: Gate): GateClient {
    const client: GateClient = new GateClient(
      gate,
      (document) => !isClosed && clientFor(document) === client,
      log,
    );
    client.startWatched(onStopped);
    return client;
  }

  function clientFor(document: TextDocument): GateClient | Trouble | undefined {
    const { uri } = document;
    const known = byPost.get(uri.toString());
    if (known || languages.match(POSTS, document) === 0) return known;
    const gate = gateOf(uri);
    if (gate === undefined) return undefined;
    if (!workspace.isTrusted) return 'untrusted';
    if (gate === 'missing') return gate;
    const key = JSON.stringify(gate);
    const client = byGate.get(key) ?? start(gate);
    byGate.set(key, client);
    byPost.set(uri.toString(), client);
    return client;
  }

  return {
    serve(document) {
      const client = clientFor(document);
      if (typeof client !== 'object') return client;
      return client.hasStopped ? 'stopped' : undefined;
    },
    clientOf: (uri) => byPost.get(uri),
    async stop() {
      const clients = [...byGate.values()].filter((client) => !client.hasStopped);
      isClosed = true;
      // A client cannot be stopped while it is starting.
      await Promise.allSettled(clients.map((client) => client.start().then(() => client.dispose())));
    },
  };
}
