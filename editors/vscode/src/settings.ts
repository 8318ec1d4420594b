import { env, type Uri, workspace } from 'vscode';
import type { Language } from './texts.ts';

export const SECTION = 'loanwordGate';

interface Settings {
  readonly language: Language;
  readonly nodePath: string;
  readonly packagePath: string;
  readonly allowedOrigins: readonly string[];
}

export function settingsFor(uri?: Uri): Settings {
  const settings = workspace.getConfiguration(SECTION, uri);
  const chosen = settings.get('language', 'auto');
  return {
    language: (chosen === 'auto' ? env.language : chosen).startsWith('ko') ? 'ko' : 'en',
    nodePath: settings.get('nodePath', '') || 'node',
    packagePath: settings.get('packagePath', ''),
    allowedOrigins: settings.get('allowedOrigins', []),
  };
}
