import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { englishKey } from '../../base/english-key.ts';
import { type GateError, plural } from '../../base/message.ts';
import { BASELINE_FILE } from '../../project/baseline-file.ts';
import { checkFiles } from '../../project/check-files.ts';
import { CONFIG_FILE } from '../../project/config/config.ts';
import { HABIT_FILE } from '../../project/habit-file.ts';
import { unshownAmong } from '../../project/leaks.ts';
import { isWithin, nearestWith } from '../../project/paths.ts';
import { trackedPosts } from '../../project/post-files.ts';
import { commandReader } from '../../project/command-reader.ts';
import { findSite, type Site } from '../../project/site.ts';
import { readStored } from '../../project/stored-file.ts';
import { table } from '../../report/layout.ts';
import { printable } from '../../report/printable.ts';
import { type Habit, indexHabit } from '../../style/habit/habit.ts';
import { siteTerms } from '../../style/habit/site-terms.ts';
import type { Reader } from '../../terms/post.ts';
import { readArguments } from '../arguments.ts';
import { command as baseline } from '../baseline.ts';
import { openGates } from '../check/scope.ts';
import type { Arguments, Command, Context, ExitStatus } from '../command.ts';
import { learn } from '../learn.ts';
import { setUpHook } from './hook.ts';
import { hideNodeModules, listPackageFiles } from './node-files.ts';
import { findPackages, localCommand } from './packages.ts';
import { type Setup, setupOf } from './setup.ts';
import { suggestExtends, writeConfig } from './survey.ts';

const SITE_FILES = 'package.json _config.yml hugo.toml hugo.yaml config.toml mkdocs.yml book.toml'.split(' ');
const MIN_USES = 3;
const ONE_WAY = 0.8;
const GROUPS = [
  { en: 'In English', ko: '영어 표기', scripts: ['english'], shown: 4 },
  { en: 'In Hangul', ko: '한글 표기', scripts: ['loanword'], shown: 4 },
  { en: 'Both ways', ko: '혼용', scripts: ['english', 'loanword'], shown: 2 },
];

/** A site may live in a subfolder of its repository. */
async function siteAround(cwd: string): Promise<Site> {
  const site = await findSite(cwd);
  const root = nearestWith(site.cwd, ...SITE_FILES);
  return !site.hasConfig && root !== undefined && isWithin(site.root, root) ? { ...site, root } : site;
}

/** The commonest words that a site writes in English, in Hangul and both ways, with their counts. */
function habitSummary(habit: Habit, { lexicon }: Reader, { language }: Context): string {
  const words = siteTerms(indexHabit(habit), lexicon).flatMap(({ term, forms }) => {
    // The commonest form in each script, with the uses of all.
    const sides = ['english', 'loanword'].map((script) => {
      const own = forms.filter((form) => form.script === script);
      return { script, text: own[0]?.text ?? '', uses: own.reduce((sum, { uses }) => sum + uses, 0) };
    });
    const total = sides.reduce((sum, { uses }) => sum + uses, 0);
    const leading = sides.find(({ uses }) => uses >= ONE_WAY * total);
    return total >= MIN_USES && lexicon.spellingsOf(englishKey(term)).length > 0
      ? [leading ? [leading] : sides]
      : [];
  });
  const weightOf = (sides: { uses: number }[]): number => Math.min(...sides.map(({ uses }) => uses));
  words.sort((a, b) => weightOf(b) - weightOf(a));
  const rows = GROUPS.map((group) => {
    const examples = words
      .filter((sides) => sides.map(({ script }) => script).join() === group.scripts.join())
      .map((sides) => sides.map(({ text, uses }) => `${printable(text)} ${uses}`).join(' : '));
    const count = { en: plural(examples.length, 'word'), ko: `${examples.length}개` }[language];
    return [
      group[language],
      count,
      examples.slice(0, group.shown).join(', ') + (examples.length > group.shown ? ', …' : ''),
    ];
  });
  return table(rows);
}

/** Tells whether there was any post to learn from. */
async function showHabit(setup: Setup, reader: Reader): Promise<boolean> {
  const { site, say } = setup;
  const stored = readStored(site, HABIT_FILE);
  const frozen = stored && unshownAmong(site, stored.posts).size === 0 ? stored : undefined;
  const habit = frozen ?? (await learn(site, reader, setup)).habit;
  if (habit === undefined) {
    say({
      en: `There is no ${site.isInGit ? 'tracked ' : ''}Korean post to learn from yet.`,
      ko: `분석할 한국어 글이 아직 없습니다${site.isInGit ? '(git이 추적하는 글만 분석합니다)' : ''}.`,
    });
    return false;
  }
  if (frozen === undefined) setup.wrote(HABIT_FILE.path);
  const posts = habit.posts.length;
  if (posts === 0) return true;
  say(
    frozen
      ? {
          en: `Kept the habit of ${plural(posts, 'post')} (gate learn counts it anew):`,
          ko: `글 ${posts}편에서 분석해 둔 표기 습관을 그대로 씁니다(다시 분석하려면 gate learn):`,
        }
      : { en: `Learned from ${plural(posts, 'post')}:`, ko: `글 ${posts}편의 표기 습관을 분석했습니다:` },
  );
  setup.print(habitSummary(habit, reader, setup));
  return true;
}

/** A baseline hides findings, so it is written only when someone says yes. Tells whether the matter is settled. */
export async function offerBaseline(setup: Setup): Promise<boolean> {
  const { site } = setup;
  if (existsSync(join(site.root, BASELINE_FILE.path))) return true;
  // Setting up must not send the posts to a model server.
  if (!setup.canAsk || site.config.model) return false;
  const files = trackedPosts(site);
  // Learning the habit has named the posts that cannot be read, and a notice is not repeated.
  const onFailure = ({ text }: GateError): void => setup.notify(text);
  let count = 0;
  for await (const { gate } of openGates([{ site, files }], setup, true, onFailure)) {
    const posts = setup.progress({ en: 'Checking', ko: '검사 중' }, files);
    const checked = await checkFiles(gate, posts, { all: false, fix: false, review: gate.review, onFailure });
    count += checked.reduce((sum, { findings }) => sum + findings.length, 0);
  }
  if (count === 0) return true;
  const question = {
    en: `Your posts have ${plural(count, 'finding')} today. Accept them, so that CI passes and only new ones are reported?`,
    ko: `기존 글에 지적 사항이 ${count}건 있습니다. 베이스라인에 기록해 두면 CI가 통과하고, 새로 생기는 것만 지적합니다. 기록할까요?`,
  };
  if (!(await setup.confirm(question))) return false;
  await baseline.run(readArguments([]), { ...setup, cwd: site.root });
  setup.wrote('.gate/');
  return true;
}

async function run(args: Arguments, context: Context): Promise<ExitStatus> {
  const canAsk = !args.flag('yes') && process.stdin.isTTY && process.stdout.isTTY;
  const first = setupOf(context, await siteAround(context.cwd), canAsk);
  const { site, top, say, leave } = first;
  const reader = commandReader();
  if (site.hasConfig)
    say({ en: `Kept your ${CONFIG_FILE}.`, ko: `기존 ${CONFIG_FILE} 파일은 그대로 두었습니다.` });
  else writeConfig(first, reader);
  const setup = { ...first, site: await findSite(context.cwd) };
  const packages = await findPackages(site.root, top ?? site.root);
  const gate = (name: string): string => localCommand(packages, 'gate', name).join(' ');

  const hasPosts = await showHabit(setup, reader);
  if (!hasPosts)
    leave(
      { en: 'Once there are posts, freeze their habit:', ko: '글이 쌓이면 표기 습관을 저장하세요:' },
      gate('learn'),
    );
  hideNodeModules(setup);
  const isInstalled = await setUpHook(setup, packages, args.flag('install'));
  suggestExtends(setup, reader);
  leave({ en: 'Check your posts:', ko: '글을 검사해 보세요:' }, gate('check'));
  if (hasPosts && !(await offerBaseline(setup))) {
    leave(
      {
        en: 'On an old blog, accept what it finds today, so that CI passes and only new findings are reported:',
        ko: '기존 글은 그대로 두고 CI를 통과시키려면 베이스라인을 만드세요. 새로 생기는 것만 지적합니다:',
      },
      gate('baseline'),
    );
  }
  listPackageFiles(setup, packages);
  setup.finish();
  return isInstalled ? 0 : 2;
}

export const command: Command = {
  options: { yes: { type: 'boolean', short: 'y' }, install: { type: 'boolean' } },
  takesPositionals: false,
  help: {
    en: `Usage: gate init [--yes] [--install]

Finds the posts and guides, writes .gate.yml, learns the habit, and adds a pre-commit job for lefthook.
What is there already is kept, so it is safe to run again.

  -y, --yes               Ask nothing (also without a terminal). Installs nothing without --install
  --install               Add lefthook with the site's package manager, so that teammates get the hook too`,
    ko: `사용법: gate init [--yes] [--install]

글과 가이드를 찾아 .gate.yml을 만들고, 표기 습관을 분석하고, lefthook에 pre-commit 작업을 추가합니다.
이미 있는 것은 그대로 두므로 다시 실행해도 됩니다.

  -y, --yes               묻지 않고 진행(터미널이 아니면 기본 동작). 설치는 --install이 있을 때만 함
  --install               팀원에게도 훅이 적용되도록 사이트의 패키지 매니저로 lefthook 설치`,
  },
  run,
};
