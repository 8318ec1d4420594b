import { TextDocument } from 'vscode-languageserver-textdocument';
import { checkText, isSameSetting, type Outcome, type Setting, settingOf } from './check-document.ts';
import type { GateOf } from '../project/gate-keeper.ts';

export interface Checked {
  /** A copy, which later typing does not change. */
  readonly document: TextDocument;
  readonly setting: Setting;
  readonly outcome: Outcome;
}

export interface Checks {
  /** Checks a document once typing pauses. */
  readonly schedule: (document: TextDocument) => void;
  /** The check of a document as it stands. Undefined if it is closed, or changes meanwhile. */
  readonly current: (uri: string) => Promise<Checked | undefined>;
  /** Checks again the documents whose config, habit or guides have changed. */
  readonly refresh: () => Promise<void>;
  readonly forget: (uri: string) => void;
}

interface Entry {
  readonly document: TextDocument;
  timer?: NodeJS.Timeout;
  check?: Promise<Checked>;
}

const PAUSE_MS = 150;

export function documentChecks(
  gateOf: GateOf,
  publish: (checked: Checked) => void,
  onBug: (error: unknown) => void,
): Checks {
  const entries = new Map<string, Entry>();

  async function check(entry: Entry): Promise<Checked> {
    const { document } = entry;
    const setting = await settingOf(document.uri, gateOf);
    const checked = { document, setting, outcome: await checkText(setting, document.getText()) };
    if (entries.get(document.uri) === entry) publish(checked);
    return checked;
  }

  async function current(uri: string): Promise<Checked | undefined> {
    const entry = entries.get(uri);
    if (entry === undefined) return undefined;
    clearTimeout(entry.timer);
    const checked = await (entry.check ??= check(entry));
    return entries.get(uri) === entry ? checked : undefined;
  }

  function forget(uri: string): void {
    clearTimeout(entries.get(uri)?.timer);
    entries.delete(uri);
  }

  return {
    current,
    forget,
    schedule(live) {
      const { uri, languageId, version } = live;
      forget(uri);
      entries.set(uri, {
        document: TextDocument.create(uri, languageId, version, live.getText()),
        timer: setTimeout(() => current(uri).catch(onBug), PAUSE_MS),
      });
    },
    async refresh() {
      for (const [uri, entry] of entries) {
        // A check that failed has been told of already.
        const last = await entry.check?.catch(() => undefined);
        if (last === undefined || isSameSetting(last.setting, await settingOf(uri, gateOf))) continue;
        if (entries.get(uri) !== entry) continue;
        entries.set(uri, { document: entry.document });
        await current(uri);
      }
    },
  };
}
