import { join } from 'node:path';
import { GateError, type Message } from '../../base/message.ts';
import { editFile } from '../../project/edit-file.ts';
import { slashed } from '../../project/paths.ts';
import type { Site } from '../../project/site.ts';
import type { Setup } from './setup.ts';
import { printable } from '../../report/printable.ts';
import type { Context } from '../command.ts';
import { openPrompt } from '../prompt.ts';

const YES = /^(?:y|yes|예|네|응)$/u;
const NO = /^(?:n|no|아니[오요]?)$/u;

export interface Dialogue extends Omit<Setup, 'site' | 'packages' | 'gateCommand'> {
  /** Prints what is left for the user. */
  readonly finish: () => void;
}

async function askYesOrNo(question: string, usual: boolean): Promise<boolean> {
  // Opened for one question only, because an installer may need the terminal next.
  const prompt = openPrompt();
  try {
    for (;;) {
      const typed = await prompt.ask(`${printable(question)} ${usual ? '[Y/n]' : '[y/N]'} `);
      if (typed === undefined) {
        throw new GateError({
          en: 'stopped. Run gate init again to finish',
          ko: '중단했습니다. gate init을 다시 실행하면 이어서 진행합니다',
        });
      }
      if (typed === '') return usual;
      if (YES.test(typed) || NO.test(typed)) return YES.test(typed);
    }
  } finally {
    prompt.close();
  }
}

export function dialogueWith(
  context: Context,
  site: Pick<Site, 'root' | 'cwd' | 'isInGit'>,
  canAsk: boolean,
): Dialogue {
  const { env, language, print } = context;
  const steps: string[] = [];
  const written = new Set<string>();
  const wrote = (path: string, root: string = site.root): void =>
    void written.add(slashed(site.root, join(root, path)));
  function leave(step: Message, text?: string): void {
    const lines = text?.split('\n').map((line) => `       ${printable(line)}\n`) ?? [];
    steps.push(`  ${steps.length + 1}. ${printable(step[language])}\n${lines.join('')}`);
  }
  return {
    env,
    language,
    leave,
    wrote,
    say: (done) => print(`${printable(done[language])}\n`),
    canAsk,
    confirm: async (question, usual) => canAsk && askYesOrNo(question[language], usual),
    edit(path, change, root = site.root) {
      const isChanged = editFile(root, path, change);
      if (isChanged) wrote(path, root);
      return isChanged;
    },
    finish() {
      const files = [...written].join(', ');
      if (site.isInGit && files) leave({ en: `Commit ${files}.`, ko: `다음 파일을 커밋하세요: ${files}` });
      const place = site.cwd === site.root ? '' : ` (${printable(site.root)})`;
      print(`\n${{ en: 'Next', ko: '다음 할 일' }[language]}${place}:\n${steps.join('')}`);
    },
  };
}
