import { createInterface, moveCursor } from 'node:readline';
import type { Message } from '../base/message.ts';
import type { Context } from './command.ts';

export interface Prompt {
  /** The next line, typed or piped. Undefined after Ctrl-C or the end of input. */
  readonly ask: (question: string) => Promise<string | undefined>;
  readonly close: () => void;
}

/** What the keys that we ask for type while the usual Korean layout is active. */
const KOREAN_KEYS = 'ㅁㅇㄹㅏㅜㅂㄴㅛ'.normalize('NFKD');
const LATIN_KEYS = 'adfknqsy';

function typedKeys(line: string): string {
  const answer = line.normalize('NFKC').trim().toLowerCase();
  return answer.length === 1 ? (LATIN_KEYS[KOREAN_KEYS.indexOf(answer)] ?? answer) : answer;
}

/** With `isByKey`, a terminal needs no Enter after a key, and ignores one. */
export function openPrompt(isByKey: boolean = false): Prompt {
  const { stdin, stdout } = process;
  const isTyped = stdin.isTTY === true;
  const reader = createInterface({
    input: stdin,
    output: stdout,
    terminal: isTyped && stdout.isTTY === true,
    crlfDelay: Infinity,
  });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  const stopReading = (): void => reader.close();
  reader.on('SIGINT', stopReading).on('close', () => (isOpen = false));
  process.on('SIGINT', stopReading);
  const takesKeys = isByKey && reader.terminal;
  const submit = (): void => void (isOpen && reader.line !== '' && reader.write('\n'));
  if (takesKeys) stdin.on('keypress', submit);
  return {
    close() {
      stdin.off('keypress', submit);
      process.off('SIGINT', stopReading);
      stopReading();
    },
    async ask(question) {
      // Piped answers can outlast their pipe.
      if (isOpen) {
        reader.setPrompt(question);
        reader.prompt();
      } else stdout.write(question);
      let { done, value } = await lines.next();
      while (takesKeys && value === '') {
        if (isOpen) {
          moveCursor(stdout, 0, -1);
          reader.prompt();
        }
        ({ done, value } = await lines.next());
      }
      if (done || !isTyped) stdout.write('\n');
      return done ? undefined : typedKeys(value);
    },
  };
}

export interface Choice extends Message {
  readonly key: string;
}

export const SKIP: Choice = { key: 's', en: 'skip', ko: '건너뛰기' };
export const QUIT: Choice = { key: 'q', en: 'quit', ko: '끝내기' };

/** Asks until the answer is a choice's key or name. An empty line is `usual`. Undefined after Ctrl-C or the end of input. */
export async function pick(
  prompt: Prompt,
  choices: readonly Choice[],
  usual: Choice,
  { language, print }: Context,
): Promise<Choice | undefined> {
  const menu = choices.map((choice) => `[${choice.key}] ${choice[language]}`).join('  ');
  const keys = choices.map(({ key }) => key).join(', ');
  for (;;) {
    const typed = await prompt.ask(`${menu} > `);
    if (typed === undefined) return undefined;
    const choice = typed === '' ? usual : choices.find(({ key, en, ko }) => [key, en, ko].includes(typed));
    if (choice) return choice;
    print({ en: `Type one of ${keys}.\n`, ko: `${keys} 중 하나를 입력하세요.\n` }[language]);
  }
}
