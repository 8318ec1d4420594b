import { GateError, plural } from '../base/message.ts';
import { parseFast } from '../markdown/parse-fast.ts';
import { HABIT_FILE } from '../project/habit-file.ts';
import { trackedPosts } from '../project/post-files.ts';
import { countHabit, loadForHabit, readerWith } from '../project/reading.ts';
import { findSite, type Site } from '../project/site.ts';
import { writeStored } from '../project/stored-file.ts';
import type { Habit } from '../style/habit/habit.ts';
import type { Reader } from '../terms/post.ts';
import type { Command, Context } from './command.ts';

/** Counts the tracked posts and freezes the result. A post that cannot be read is named and left out. */
export async function learn(
  site: Site,
  reader: Reader,
  context: Context,
): Promise<{ habit: Habit; failures: number }> {
  let failures = 0;
  const files = context.progress({ en: 'Counting the habit', ko: '표기 습관 분석 중' }, trackedPosts(site));
  const habit = countHabit(
    loadForHabit(reader, files, ({ text }) => {
      failures++;
      context.notify(text);
    }),
  );
  // Frozen, an empty habit would keep the gate quiet however many posts came.
  if (habit.posts.length === 0) {
    throw new GateError({
      en: `no Korean post was found${site.isInGit ? ' among the files that git tracks (git add them first)' : ''}`,
      ko: `한국어 글을 찾지 못했습니다${site.isInGit ? '. git이 추적하는 파일만 분석하므로 먼저 git add로 추가하세요' : ''}`,
    });
  }
  await writeStored(site, HABIT_FILE, habit);
  return { habit, failures };
}

export const command: Command = {
  options: {},
  takesPositionals: false,
  help: {
    en: `Usage: gate learn

Counts how the tracked posts write each term, and freezes that in .gate/habit.json.
Commit the file: checks get faster, and a new post cannot fail an old one.
`,
    ko: `사용법: gate learn

git이 추적하는 글에서 용어별 표기 습관을 분석해 .gate/habit.json에 저장합니다.
이 파일을 커밋하면 검사가 빨라지고, 새 글 때문에 기존 글이 검사에 걸리는 일도 없습니다.
`,
  },
  async run(_, context) {
    const { habit, failures } = await learn(await findSite(context.cwd), readerWith(parseFast), context);
    const { length } = habit.posts;
    const summary = {
      en: `Learned from ${plural(length, 'post')}. Commit ${HABIT_FILE.path}.\n`,
      ko: `글 ${length}편의 표기 습관을 분석했습니다. ${HABIT_FILE.path} 파일을 커밋하세요.\n`,
    };
    context.print(summary[context.language]);
    return failures > 0 ? 2 : 0;
  },
};
