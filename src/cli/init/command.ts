import { plural } from '../../base/message.ts';
import { CONFIG_FILE } from '../../project/config/config.ts';
import { HABIT_FILE } from '../../project/habit-file.ts';
import { unshownAmong } from '../../project/leaks.ts';
import { isWithin, nearestWith } from '../../project/paths.ts';
import { commandReader } from '../../project/command-reader.ts';
import { findSite, type Site } from '../../project/site.ts';
import { readStored } from '../../project/stored-file.ts';
import { describeScripts } from '../../report/terms.ts';
import { type HabitIndex, indexHabit } from '../../style/habit/habit.ts';
import { siteTerms } from '../../style/habit/site-terms.ts';
import type { Reader } from '../../terms/post.ts';
import type { Arguments, Command, Context, ExitStatus } from '../command.ts';
import { learn } from '../learn.ts';
import { setUpAgents } from './agents.ts';
import { setUpHook } from './hook.ts';
import { offerBaseline, offerMending, offerTerms } from './offers.ts';
import { findPackages, hideNodeModules, listPackageFiles, localCommand } from './packages.ts';
import { type Setup, setupOf } from './setup.ts';
import { writeConfig } from './survey.ts';

const SITE_FILES = 'package.json _config.yml hugo.toml hugo.yaml config.toml mkdocs.yml book.toml'.split(' ');

const FEW_POSTS = 5;
const WRITE_A_GUIDE = {
  en: `A habit needs more posts, but a guide works at once. Write lines such as "로더 대신 loader를 쓴다." in a file, and name it in ${CONFIG_FILE}:`,
  ko: `표기 습관은 글이 더 쌓여야 잡히지만 가이드는 바로 적용됩니다. "로더 대신 loader를 쓴다." 같은 문장을 파일에 적고 ${CONFIG_FILE}에 지정하세요:`,
};

/** A site may live in a subfolder of its repository. */
async function siteAround(cwd: string): Promise<Site> {
  const site = await findSite(cwd);
  const root = nearestWith(site.cwd, ...SITE_FILES);
  return !site.hasConfig && root !== undefined && isWithin(site.root, root) ? { ...site, root } : site;
}

/** Undefined where there is no post to learn from. */
async function showHabit(setup: Setup, reader: Reader): Promise<HabitIndex | undefined> {
  const { site, say } = setup;
  const stored = readStored(site, HABIT_FILE);
  const frozen = stored && unshownAmong(site, stored.posts).size === 0 ? stored : undefined;
  const habit = frozen ?? (await learn(site, reader, setup)).habit;
  if (habit === undefined) {
    say({
      en: `There is no ${site.isInGit ? 'tracked ' : ''}Korean post to learn from yet.`,
      ko: `분석할 한국어 글이 아직 없습니다${site.isInGit ? '(git이 추적하는 글만 분석합니다)' : ''}.`,
    });
    return undefined;
  }
  if (frozen === undefined) setup.wrote(HABIT_FILE.path);
  const [index, posts] = [indexHabit(habit), habit.posts.length];
  if (posts === 0) return index;
  say(
    frozen
      ? {
          en: `Kept the habit of ${plural(posts, 'post')} (gate learn counts it anew):`,
          ko: `글 ${posts}편에서 분석해 둔 표기 습관을 그대로 씁니다(다시 분석하려면 gate learn):`,
        }
      : { en: `Learned from ${plural(posts, 'post')}:`, ko: `글 ${posts}편의 표기 습관을 분석했습니다:` },
  );
  setup.print(describeScripts(siteTerms(index, reader.lexicon), reader.lexicon, setup));
  return index;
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

  const habit = await showHabit(setup, reader);
  if (!habit)
    leave(
      { en: 'Once there are posts, freeze their habit:', ko: '글이 쌓이면 표기 습관을 저장하세요:' },
      gate('learn'),
    );
  const { guides, terms, extends: extended } = setup.site.config;
  if ((habit?.habit.posts.length ?? 0) <= FEW_POSTS && guides.length + terms.length + extended.length === 0)
    leave(WRITE_A_GUIDE, 'guides: [docs/writing.md]');
  hideNodeModules(setup);
  const isInstalled = await setUpHook(setup, packages, args.flag('install'));
  const wantsHook = args.flag('claude-hook');
  const areAgentsSetUp =
    !(wantsHook || args.flag('agents')) || (await setUpAgents(setup, packages, reader.parse, wantsHook));
  await offerTerms(setup, reader);
  if (habit && !(await offerMending(setup, { ...reader, habit })))
    leave(
      { en: 'Mend those errors, or keep them:', ko: '굳어진 틀린 표기를 고칠지 그대로 둘지 정하세요:' },
      gate('terms --choose'),
    );
  leave({ en: 'Check your posts:', ko: '글을 검사해 보세요:' }, gate('check'));
  if (habit && !(await offerBaseline(setup))) {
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
  return isInstalled && areAgentsSetUp ? 0 : 2;
}

export const command: Command = {
  options: {
    yes: { type: 'boolean', short: 'y' },
    install: { type: 'boolean' },
    agents: { type: 'boolean' },
    'claude-hook': { type: 'boolean' },
  },
  takesPositionals: false,
  help: {
    en: `Usage: gate init [--yes] [--install] [--agents] [--claude-hook]

Finds the posts and guides, writes .gate.yml, learns the habit, and adds a pre-commit job for lefthook.
Shows what the guides say and the errors that the posts have settled on, and offers to write rules for them.
What is there already is kept, so it is safe to run again.

  -y, --yes               Ask nothing (also without a terminal). Installs nothing without --install
  --install               Add lefthook with the site's package manager, so that teammates get the hook too
  --agents                Tell coding agents of the gate in AGENTS.md or CLAUDE.md, and offer Claude Code's hook.
                          Where nothing is asked, a site with CLAUDE.md or .claude gets that hook
  --claude-hook           The same, and add that hook without asking`,
    ko: `사용법: gate init [--yes] [--install] [--agents] [--claude-hook]

글과 가이드를 찾아 .gate.yml을 만들고, 표기 습관을 분석하고, lefthook에 pre-commit 작업을 추가합니다.
가이드에서 읽은 내용과 사이트에 굳어진 틀린 표기를 보여 주고, 규칙으로 저장할지 묻습니다.
이미 있는 것은 그대로 두므로 다시 실행해도 됩니다.

  -y, --yes               묻지 않고 진행(터미널이 아니면 기본 동작). 설치는 --install이 있을 때만 함
  --install               팀원에게도 훅이 적용되도록 사이트의 패키지 매니저로 lefthook 설치
  --agents                AGENTS.md나 CLAUDE.md에 코딩 에이전트용 안내를 넣고, Claude Code 훅을 추가할지 물음.
                          묻지 않고 진행할 때는 CLAUDE.md나 .claude가 있는 사이트에만 훅을 추가
  --claude-hook           --agents와 같되, 묻지 않고 Claude Code 훅을 추가`,
  },
  run,
};
