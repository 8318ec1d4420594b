import { commands, type Disposable, StatusBarAlignment, window } from 'vscode';
import { NAME } from './names.ts';
import { SECTION, settingsFor } from './settings.ts';
import { TEXTS, type Trouble } from './texts.ts';

export interface Status extends Disposable {
  /** Shows why the post in view is not checked, so that it does not pass for a clean one. */
  readonly show: (trouble: Trouble | undefined) => void;
  /** Lets each trouble be announced once more. */
  readonly reset: () => void;
}

const EXPLAIN = `${SECTION}.explain`;

const BUTTON_COMMANDS = {
  manageTrust: 'workbench.trust.manage',
  tryAgain: `${SECTION}.restart`,
  showLog: `${SECTION}.showLog`,
};
const BUTTONS: Readonly<Record<Trouble, readonly (keyof typeof BUTTON_COMMANDS)[]>> = {
  untrusted: ['manageTrust'],
  missing: ['tryAgain'],
  stopped: ['showLog', 'tryAgain'],
};

async function explain(trouble: Trouble): Promise<void> {
  const { language } = settingsFor();
  const buttons = BUTTONS[trouble].map((name) => ({ name, title: TEXTS[name][language] }));
  const chosen = await window.showWarningMessage(TEXTS[trouble][language], ...buttons);
  if (chosen) await commands.executeCommand(BUTTON_COMMANDS[chosen.name]);
}

export function troubleStatus(): Status {
  const item = Object.assign(window.createStatusBarItem(StatusBarAlignment.Right), {
    name: NAME,
    tooltip: NAME,
  });
  const command = commands.registerCommand(EXPLAIN, explain);
  const announced = new Set<Trouble>();
  return {
    show(trouble) {
      if (trouble === undefined) return item.hide();
      const { language } = settingsFor();
      item.text = `$(warning) ${TEXTS.unchecked[language]}`;
      item.command = { title: NAME, command: EXPLAIN, arguments: [trouble] };
      item.show();
      // Restricted Mode was the user's choice, and has a banner of its own.
      if (trouble !== 'untrusted' && !announced.has(trouble)) void explain(trouble);
      announced.add(trouble);
    },
    reset: () => announced.clear(),
    dispose: () => [item, command].forEach((each) => each.dispose()),
  };
}
