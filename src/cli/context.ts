import type { Language, Message } from '../base/message.ts';
import { languageOf } from '../host.ts';
import { printable } from '../report/printable.ts';
import type { Context } from './command.ts';

const PROGRESS_AFTER_MS = 700;
const PROGRESS_EVERY_MS = 100;
const CLEAR_LINE = '\r\u001B[K';

function hasColor({ NO_COLOR, FORCE_COLOR, TERM }: NodeJS.ProcessEnv): boolean {
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return process.stdout.isTTY === true && TERM !== 'dumb';
}

export function processContext(chosen: Language | undefined, allowedOrigins: readonly string[]): Context {
  const { env, stdout } = process;
  const language = chosen ?? languageOf(env);
  const said = new Set<string>();
  let isCounting = false;

  function clearProgress(): void {
    if (isCounting) process.stderr.write(CLEAR_LINE);
    isCounting = false;
  }

  function* progress<Item>(label: Message, items: readonly Item[]): Generator<Item> {
    let due = PROGRESS_AFTER_MS;
    for (const [index, item] of items.entries()) {
      const elapsed = 1000 * process.uptime();
      if (elapsed >= due && process.stderr.isTTY && env['TERM'] !== 'dumb') {
        process.stderr.write(`${CLEAR_LINE}${label[language]} ${index + 1}/${items.length}`);
        isCounting = true;
        due = elapsed + PROGRESS_EVERY_MS;
      }
      yield item;
    }
    clearProgress();
  }

  return {
    cwd: process.cwd(),
    env,
    language,
    hasColor: hasColor(env),
    allowedOrigins,
    progress,
    print(text) {
      clearProgress();
      stdout.write(text);
    },
    notify(notice) {
      if (said.has(notice.en)) return;
      said.add(notice.en);
      clearProgress();
      process.stderr.write(`gate: ${printable(notice[language])}\n`);
    },
  };
}
