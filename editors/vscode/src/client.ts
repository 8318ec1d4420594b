import {
  CodeActionKind,
  CodeActionTriggerKind,
  type CodeActionContext,
  type LogOutputChannel,
  type TextDocument,
  workspace,
} from 'vscode';
import {
  CloseAction,
  type DynamicFeature,
  ErrorAction,
  ExecuteCommandRequest,
  HoverRequest,
  LanguageClient,
  State,
  type StaticFeature,
  TransportKind,
} from 'vscode-languageclient/node';
import type { Gate } from './find-gate.ts';
import { FIX_ALL, NAME, POSTS } from './names.ts';
import { settingsFor } from './settings.ts';

const UNUSED_FEATURES: readonly string[] = [
  // Every server offers "always keep" under one name, which only one could register. The extension does that.
  ExecuteCommandRequest.method,
  // VS Code shows a diagnostic on hover, and that holds the reason already.
  HoverRequest.method,
];

/** Many have `source.fixAll` on save for their code. That is no consent to edits of their prose. */
function isUnaskedFixOnSave(document: TextDocument, { only, triggerKind }: CodeActionContext): boolean {
  if (triggerKind !== CodeActionTriggerKind.Automatic || !only?.contains(CodeActionKind.SourceFixAll))
    return false;
  const onSave = workspace.getConfiguration('editor', document).get<object>('codeActionsOnSave') ?? {};
  return !(Array.isArray(onSave) ? onSave : Object.keys(onSave)).includes(FIX_ALL);
}

/** A client of one `gate lsp`, which sees only the posts that `serves` accepts. */
export class GateClient extends LanguageClient {
  /** Unlike `State.Stopped`, this does not hold before the start. */
  hasStopped = false;

  constructor({ cwd, args }: Gate, serves: (document: TextDocument) => boolean, log: LogOutputChannel) {
    const { nodePath, language, allowedOrigins } = settingsFor();
    const flags = [`--lang=${language}`, ...allowedOrigins.map((origin) => `--allow-origin=${origin}`)];
    super(
      NAME,
      {
        command: nodePath,
        args: [...args, 'lsp', ...flags],
        transport: TransportKind.stdio,
        options: { cwd },
      },
      {
        documentSelector: [POSTS],
        outputChannel: log,
        initializationFailedHandler: () => false,
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue }),
          closed: () => ({ action: CloseAction.DoNotRestart }),
        },
        middleware: {
          didOpen: async (document, next) => (serves(document) ? next(document) : undefined),
          didChange: async (change, next) => (serves(change.document) ? next(change) : undefined),
          provideCodeActions: (document, range, context, token, next) =>
            isUnaskedFixOnSave(document, context) ? [] : next(document, range, context, token),
        },
      },
    );
  }

  startWatched(onStopped: () => void): void {
    const noteStop = (): void => {
      this.hasStopped = true;
      onStopped();
    };
    this.onDidChangeState(({ newState }) => newState === State.Stopped && noteStop());
    this.start().catch(noteStop);
  }

  override registerFeature(feature: StaticFeature | DynamicFeature<unknown>): void {
    if (!('registrationType' in feature) || !UNUSED_FEATURES.includes(feature.registrationType.method))
      super.registerFeature(feature);
  }

  /** Only to the log: the extension tells of a failure once, and in the writer's language. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}
