import { englishKey } from '../base/english-key.ts';
import { GateError } from '../base/message.ts';
import { loneWord } from '../terms/post.ts';
import { judge } from '../check.ts';
import { findSite } from '../project/site.ts';
import { openGate } from '../project/open-gate.ts';
import { readerWith } from '../project/reading.ts';
import { parseFast } from '../markdown/parse-fast.ts';
import { explanation } from '../report/explanation.ts';
import { printable } from '../report/printable.ts';
import type { Command } from './command.ts';

export const command: Command = {
  options: {},
  takesPositionals: true,
  help: {
    en: `Usage: gate explain WORD

Shows the rule, guide excerpts, counts and probability behind the verdict that WORD would get in a new post.
WORD may be in Hangul (로더) or in English (loader).
`,
    ko: `사용법: gate explain 낱말

새 글에 이 낱말을 썼을 때의 판정과 근거(규칙, 가이드, 횟수, 확률)를 보여 줍니다.
한글(로더)로도 영어(loader)로도 물을 수 있습니다.
`,
  },
  async run(args, context) {
    const word = args.positionals.join(' ').normalize('NFC').trim();
    if (word === '')
      throw new GateError({
        en: 'name a word: gate explain 로더',
        ko: '낱말을 적어 주세요: gate explain 로더',
      });
    const gate = await openGate(await findSite(context.cwd), { ...context, reader: readerWith(parseFast) });
    const usesOf = (hangul: string): number => gate.habit.tally('hangul', hangul).uses;
    const [commonest] = gate.lexicon
      .spellingsOf(englishKey(word))
      .map((entry) => entry.hangul)
      .sort((a, b) => usesOf(b) - usesOf(a));

    const posts = [word, ...(commonest ? [commonest] : [])].map((form) => gate.readPost(loneWord(form)));
    const judgements = (await judge(gate, posts, true)).filter(({ findings }) => findings.length > 0);
    const unknown = {
      en: `${word}: no rule names it, the lexicon lacks it, and it sounds like none of this site's English, so it is never reported.`,
      ko: `${word}: 규칙에도 사전에도 없고 이 사이트의 영어 낱말과 소리도 맞지 않아 지적하지 않습니다.`,
    };
    context.print(
      judgements.length > 0
        ? judgements.map((judgement) => explanation(judgement, gate, context.language)).join('\n')
        : `${printable(unknown[context.language])}\n`,
    );
    return 0;
  },
};
