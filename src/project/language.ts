import type { Language } from '../base/message.ts';

/** By the POSIX variables in their order. Windows sets none of them, and answers through Intl. */
export function languageOf({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): Language {
  const locale =
    LC_ALL ||
    LC_MESSAGES ||
    LANG ||
    (process.platform === 'win32' ? new Intl.Collator().resolvedOptions().locale : '');
  return /^ko(?![a-z])/i.test(locale) ? 'ko' : 'en';
}
