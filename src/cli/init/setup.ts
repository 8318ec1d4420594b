import { join } from 'node:path';
import { GateError, type Message } from '../../base/message.ts';
import { editFile } from '../../project/edit-file.ts';
import { nearestWith, slashed } from '../../project/paths.ts';
import type { Site } from '../../project/site.ts';
import { printable } from '../../report/printable.ts';
import type { Context } from '../command.ts';
import { openPrompt, type Prompt } from '../prompt.ts';

/** What each step of `gate init` works with. */
export interface Setup extends Context {
  readonly site: Site;
  /** Of the repository, if there is one. */
  readonly top: string | undefined;
  readonly canAsk: boolean;
  /** Tells what has been done or found. */
  readonly say: (done: Message) => void;
  /** Adds to the list of what is left for the user, with the text to type or paste. */
  readonly leave: (step: Message, text?: string) => void;
  /** Where nobody can be asked, the answer is no. */
  readonly confirm: (question: Message) => Promise<boolean>;
  /** Lists a file of the site, or of `root`, among those to commit. */
  readonly wrote: (path: string, root?: string) => void;
  /** Changes or makes such a file, and lists it. */
  readonly edit: (path: string, change: (source: string | undefined) => string, root?: string) => boolean;
  /** Prints what is left for the user. */
  readonly finish: () => void;
}

/** Ctrl-C at any of these questions ends the whole set-up. */
export async function asking<Result>(questions: (prompt: Prompt) => Promise<Result>): Promise<Result> {
  // Closed again at once, because an installer may need the terminal next.
  const { ask, close } = openPrompt();
  async function askOrStop(question: string): Promise<string> {
    const typed = await ask(question);
    if (typed !== undefined) return typed;
    throw new GateError({
      en: 'stopped. Run gate init again to finish',
      ko: '중단했습니다. gate init을 다시 실행하면 이어서 진행합니다',
    });
  }
  return questions({ ask: askOrStop, close }).finally(close);
}

async function askYesOrNo(question: string, { ask }: Prompt): Promise<boolean> {
  for (;;) {
    const typed = (await ask(`${printable(question)} [Y/n] `)) ?? '';
    if (/^(?:y|yes|예|네|응|)$/u.test(typed)) return true;
    if (/^(?:n|no|아니[오요]?)$/u.test(typed)) return false;
  }
}

export function setupOf(context: Context, site: Site, canAsk: boolean): Setup {
  const { language, print } = context;
  const steps: string[] = [];
  const written = new Set<string>();
  const wrote = (path: string, root: string = site.root): void =>
    void written.add(slashed(site.root, join(root, path)));
  function leave(step: Message, text?: string): void {
    const lines = text?.split('\n').map((line) => `       ${printable(line)}\n`) ?? [];
    steps.push(`  ${steps.length + 1}. ${printable(step[language])}\n${lines.join('')}`);
  }
  return {
    ...context,
    site,
    top: nearestWith(site.root, '.git'),
    leave,
    wrote,
    say: (done) => print(`${printable(done[language])}\n`),
    canAsk,
    confirm: async (question) => canAsk && asking((prompt) => askYesOrNo(question[language], prompt)),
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
