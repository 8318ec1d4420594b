import { plural } from '../../base/message.ts';
import { parseFast } from '../../markdown/parse-fast.ts';
import { CONFIG_FILE } from '../../project/config/config.ts';
import { HABIT_FILE } from '../../project/habit-file.ts';
import { isOutside, nearestWith, slashed } from '../../project/paths.ts';
import { trackedPosts } from '../../project/post-files.ts';
import { countHabit, loadPosts, readerWith } from '../../project/reading.ts';
import { findSite, type Site } from '../../project/site.ts';
import { readStored } from '../../project/stored-file.ts';
import { type Habit, indexHabit } from '../../style/habit/habit.ts';
import { siteTerms } from '../../style/habit/site-terms.ts';
import type { Reader } from '../../terms/post.ts';
import type { Arguments, Command, Context, ExitStatus } from '../command.ts';
import { learn } from '../learn.ts';
import { offerBaseline } from './baseline-offer.ts';
import { configText } from './config-text.ts';
import { type Dialogue, dialogueWith } from './dialogue.ts';
import { suggestExtends } from './guides.ts';
import { habitSummary } from './habit-summary.ts';
import { setUpHook } from './hook.ts';
import { hideNodeModules, listPackageFiles } from './node-files.ts';
import { findPackages, localCommand } from './package-manager.ts';
import type { Setup } from './setup.ts';
import { survey } from './survey.ts';

const SITE_FILES = [
  'package.json',
  '_config.yml',
  'hugo.toml',
  'hugo.yaml',
  'config.toml',
  'mkdocs.yml',
  'book.toml',
];

/** A site may live in a subfolder of its repository. */
async function siteAround(cwd: string): Promise<Site> {
  const site = await findSite(cwd);
  const folder = nearestWith(site.cwd, ...SITE_FILES);
  return site.hasConfig || folder === undefined || isOutside(slashed(site.root, folder))
    ? site
    : { ...site, root: folder };
}

function writeConfig(site: Site, reader: Reader, { edit, say, language }: Dialogue): void {
  if (site.hasConfig)
    return say({ en: `Kept your ${CONFIG_FILE}.`, ko: `기존 ${CONFIG_FILE} 파일은 그대로 두었습니다.` });
  const found = survey(site, reader);
  edit(CONFIG_FILE, () => configText(found, language));
  const [posts, guides] = [found.include.join(', '), found.guides.join(', ')];
  say({ en: `Wrote ${CONFIG_FILE}.`, ko: `${CONFIG_FILE} 파일을 만들었습니다.` });
  say({ en: `  Posts:  ${posts || 'all Markdown'}`, ko: `  글:     ${posts || '모든 마크다운 파일'}` });
  say({ en: `  Guides: ${guides || 'none found'}`, ko: `  가이드: ${guides || '찾지 못함'}` });
}

function hasKoreanPost(site: Site, reader: Reader): boolean {
  for (const { post } of loadPosts(reader, trackedPosts(site), () => {}))
    if (post.prose.blocks.length > 0) return true;
  return false;
}

async function habitOf(setup: Setup, reader: Reader, context: Context): Promise<Habit> {
  const { site } = setup;
  const frozen = readStored(site, HABIT_FILE);
  // A frozen empty habit would go on saying nothing, however many posts came.
  if (frozen === undefined && !hasKoreanPost(site, reader)) {
    setup.say({
      en: `There is no ${site.isInGit ? 'tracked ' : ''}Korean post to learn from yet.`,
      ko: `분석할 한국어 글이 아직 없습니다${site.isInGit ? '(git이 추적하는 글만 분석합니다)' : ''}.`,
    });
    setup.leave(
      { en: 'Once there are posts, freeze their habit:', ko: '글이 쌓이면 표기 습관을 저장하세요:' },
      setup.gateCommand('learn'),
    );
    return countHabit([]);
  }
  const habit = frozen ?? (await learn(site, reader, context)).habit;
  const posts = habit.posts.length;
  if (frozen === undefined) setup.wrote(HABIT_FILE.path);
  setup.say(
    frozen
      ? {
          en: `Kept the habit of ${plural(posts, 'post')} (gate learn counts it anew):`,
          ko: `글 ${posts}편에서 분석해 둔 표기 습관을 그대로 씁니다(다시 분석하려면 gate learn):`,
        }
      : { en: `Learned from ${plural(posts, 'post')}:`, ko: `글 ${posts}편의 표기 습관을 분석했습니다:` },
  );
  context.print(habitSummary(siteTerms(indexHabit(habit), reader.lexicon), reader.lexicon, context.language));
  return habit;
}

async function run(args: Arguments, context: Context): Promise<ExitStatus> {
  const site = await siteAround(context.cwd);
  const dialogue = dialogueWith(
    context,
    site,
    !args.flag('yes') && process.stdin.isTTY && process.stdout.isTTY,
  );
  const reader = readerWith(parseFast);
  writeConfig(site, reader, dialogue);
  const packages = await findPackages(site.root, nearestWith(site.root, '.git') ?? site.root);
  const setup: Setup = {
    ...dialogue,
    site: await findSite(context.cwd),
    packages,
    gateCommand: (words) => localCommand(packages, 'gate', words).join(' '),
  };
  const habit = await habitOf(setup, reader, context);

  hideNodeModules(setup);
  const isInstalled = await setUpHook(setup, args.flag('install'));
  suggestExtends(setup, reader);
  setup.leave({ en: 'Check your posts:', ko: '글을 검사해 보세요:' }, setup.gateCommand('check'));
  if (habit.posts.length > 0) await offerBaseline(setup, context);
  listPackageFiles(setup);
  dialogue.finish();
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
