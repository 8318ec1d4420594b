import { createInterface } from 'node:readline';

export interface Prompt {
  /** The next line, typed or piped. Undefined after Ctrl-C or the end of input. */
  readonly ask: (question: string) => Promise<string | undefined>;
  readonly close: () => void;
}

/** What the keys that we ask for type while the usual Korean layout is active. */
const KOREAN_KEYS = 'ㅁㄹㅏㅜㅂㄴㅛ'.normalize('NFKD');
const LATIN_KEYS = 'afknqsy';

function typedKeys(line: string): string {
  const answer = line.normalize('NFKC').trim().toLowerCase();
  return answer.length === 1 ? (LATIN_KEYS[KOREAN_KEYS.indexOf(answer)] ?? answer) : answer;
}

export function openPrompt(): Prompt {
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
  return {
    close() {
      process.off('SIGINT', stopReading);
      stopReading();
    },
    async ask(question) {
      // Piped answers can outlast their pipe.
      if (isOpen) {
        reader.setPrompt(question);
        reader.prompt();
      } else stdout.write(question);
      const { done, value } = await lines.next();
      if (done || !isTyped) stdout.write('\n');
      return done ? undefined : typedKeys(value);
    },
  };
}
