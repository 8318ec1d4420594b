import type { Message } from '../../base/message.ts';
import type { Finding } from '../../findings/types.ts';
import type { Context } from '../command.ts';
import type { Prompt } from '../prompt.ts';

const CHOICES = {
  fix: { key: 'f', en: 'fix', ko: '고치기' },
  'always-fix': { key: 'a', en: 'always fix', ko: '항상 고치기' },
  'always-keep': { key: 'k', en: 'always keep', ko: '항상 그대로' },
  skip: { key: 's', en: 'skip', ko: '건너뛰기' },
  quit: { key: 'q', en: 'quit', ko: '끝내기' },
} as const satisfies Record<string, Message & { key: string }>;

export type Answer = keyof typeof CHOICES;

function answersTo({ edits, source }: Finding): Answer[] {
  const fixes: Answer[] = edits.length === 0 ? [] : source === 'rule' ? ['fix'] : ['fix', 'always-fix'];
  return [...fixes, 'always-keep', 'skip', 'quit'];
}

/** Asks until the answer is one on offer. An empty line skips; Ctrl-C and the end of input quit. */
export async function askAbout(finding: Finding, prompt: Prompt, context: Context): Promise<Answer> {
  const offered = answersTo(finding);
  const menu = offered.map((answer) => `[${CHOICES[answer].key}] ${CHOICES[answer][context.language]}`);
  const keys = offered.map((answer) => CHOICES[answer].key).join(', ');
  for (;;) {
    const typed = await prompt.ask(`${menu.join('  ')} > `);
    if (typed === undefined) return 'quit';
    if (typed === '') return 'skip';
    const answer = offered.find((each) => Object.values<string>(CHOICES[each]).includes(typed));
    if (answer !== undefined) return answer;
    context.print({ en: `Type one of ${keys}.\n`, ko: `${keys} 중 하나를 입력하세요.\n` }[context.language]);
  }
}
