import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type GateError, type Message, plural } from '../../base/message.ts';
import type { Gate } from '../../check.ts';
import { type CheckedFile, checkFiles } from '../../project/check-files.ts';
import { HABIT_FILE } from '../../project/habit-file.ts';
import { openGate } from '../../project/open-gate.ts';
import { markdownBelow, ownPosts } from '../../project/post-files.ts';
import { findSite, type Site } from '../../project/site.ts';
import { printableLines } from '../../report/printable.ts';
import type { Entry } from '../../report/report.ts';
import { describeSweep, extentOf } from '../../report/terms.ts';
import { KINDS } from '../../terms/kinds.ts';
import type { Reader } from '../../terms/post.ts';
import { entriesOf, patchOf } from '../check/output.ts';
import { saveFixes } from '../check/save.ts';
import type { Context } from '../command.ts';
import { type Choice, pick, type Prompt } from '../prompt.ts';

export type Counted = Reader & Pick<Gate, 'habit'>;

const APPLY: Choice = { key: 'y', en: 'fix the posts', ko: '글 고치기' };
const DIFF: Choice = { key: 'd', en: 'show every change', ko: '바뀔 곳 모두 보기' };
export const LATER: Choice = { key: 'n', en: 'not now', ko: '나중에' };
const RULES_ONLY = Object.fromEntries(KINDS.map((kind) => [kind, 'off'])) as Gate['checks'];

/** The posts with only these forms put in, in memory. What a baseline has accepted is swept too. */
async function swept(
  site: Site,
  chosen: ReadonlySet<string>,
  { habit, ...reader }: Counted,
  context: Context,
  onFailure: (failure: GateError) => void,
): Promise<CheckedFile[]> {
  const gate = await openGate(site, { ...context, reader, ignoresBaseline: true, habitFiles: () => [] });
  const files = context.progress({ en: 'Checking', ko: '검사 중' }, ownPosts(site, markdownBelow(site.root)));
  return checkFiles({ ...gate, habit, checks: RULES_ONLY }, files, {
    all: false,
    fix: true,
    review: (_, findings) => findings.filter(({ replacement }) => chosen.has(replacement)),
    onFailure,
  });
}

/** Shows what the chosen forms would change across the site, and writes it only after a yes. */
export async function offerSweep(
  chosen: ReadonlySet<string>,
  counted: Counted,
  prompt: Prompt,
  context: Context,
  onFailure: (failure: GateError) => void,
): Promise<void> {
  const say = (message: Message): void => context.print(`${message[context.language]}\n`);
  const site = await findSite(context.cwd);
  const checked = await swept(site, chosen, counted, context, onFailure);
  const fixesIn = (files: readonly CheckedFile[]): Entry[] =>
    files.flatMap(entriesOf).filter(({ isFixed }) => isFixed);
  const fixes = fixesIn(checked);
  if (fixes.length > 0) {
    const { en, ko } = extentOf(fixes);
    say({ en: `\nYour choices would change ${en}:`, ko: `\n고른 표기대로 ${ko}을 고칠 수 있습니다:` });
    context.print(describeSweep(fixes, context, process.stdout.columns));
    let choice: Choice | undefined;
    while ((choice = await pick(prompt, [APPLY, DIFF, LATER], LATER, context)) === DIFF)
      context.print(printableLines(await patchOf(context.cwd, checked)));
    if (choice !== APPLY) {
      return say({
        en: 'No post was changed. gate check --fix applies the rules later (with --no-baseline, to accepted places too).',
        ko: '글은 고치지 않았습니다. 나중에 gate check --fix로 규칙을 적용할 수 있습니다(베이스라인에 기록한 곳까지 고치려면 --no-baseline).',
      });
    }
    const saved = extentOf(fixesIn(await saveFixes(site, checked, context.env, onFailure)));
    say({ en: `Fixed ${saved.en}.`, ko: `${saved.ko}을 고쳤습니다.` });
    if (existsSync(join(site.root, HABIT_FILE.path)))
      say({ en: 'Run gate learn to count them anew.', ko: 'gate learn으로 표기 습관을 다시 분석하세요.' });
  }
  const left = checked.flatMap(({ findings }) => findings).length;
  if (left > 0) {
    say({
      en: `Left for you to judge, as in a heading or a quotation: ${plural(left, 'place')}. See gate check.`,
      ko: `제목이나 인용문 등 직접 판단해야 할 부분이 ${left}곳 남았습니다. gate check로 확인하세요.`,
    });
  }
}
