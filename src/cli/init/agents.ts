// `gate init --agents`: the block in the agents' instructions, and Claude Code's hook.
import { existsSync, lstatSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { AGENTS as MANAGERS } from 'package-manager-detector';
import { at, GateError, type Message } from '../../base/message.ts';
import type { Parse } from '../../markdown/types.ts';
import { admitter } from '../../project/config/admits.ts';
import { CONFIG_FILE } from '../../project/config/config.ts';
import { parseConfig } from '../../project/config/parse.ts';
import { withItems } from '../../project/config/splice.ts';
import { isWithin, nearestWith, realPath, slashed } from '../../project/paths.ts';
import { about, readText } from '../../project/text-file.ts';
import { blockFor, leadsTo, MARKERS, type Outcome, withBlock } from './agent-block.ts';
import { hookGroup, hookIn, withHook, withLauncher } from './claude-settings.ts';
import { INSTALLED_FILE, launchersOf } from './hook.ts';
import { hideFromJekyll, localCommand, type Packages } from './packages.ts';
import type { Setup } from './setup.ts';

const FOR_ALL = 'AGENTS.md';
/** Claude Code reads either. */
const FOR_CLAUDE = ['CLAUDE.md', '.claude/CLAUDE.md'] as const;
const SETTINGS = '.claude/settings.json';
const OWN_SETTINGS = '.claude/settings.local.json';

const OUTCOMES: Readonly<Record<Exclude<Outcome, 'damaged'>, Message>> = {
  added: { en: 'added the block for coding agents.', ko: '코딩 에이전트용 안내를 추가했습니다.' },
  renewed: { en: 'brought the block up to date.', ko: '코딩 에이전트용 안내를 갱신했습니다.' },
  current: { en: 'has the block already.', ko: '코딩 에이전트용 안내가 이미 있습니다.' },
  edited: { en: 'kept the block as you edited it.', ko: '직접 고친 안내는 그대로 두었습니다.' },
};

/** The nearest folder with one of these, from the site to the top of its repository, where agents are usually started. */
function homeWith({ site, top }: Setup, ...names: string[]): string {
  // What lies in the user's home folder would apply to every project.
  const highest = top === undefined || isWithin(top, realPath(homedir())) ? site.root : top;
  const nearest = nearestWith(site.root, ...names);
  return nearest !== undefined && isWithin(highest, nearest) ? nearest : highest;
}

function textOf(home: string, path: string): string {
  return existsSync(join(home, path)) ? about(path, () => readText(join(home, path))).source : '';
}

/** Each agent is to meet the block once. */
function instructionsIn(home: string, parse: Parse): string[] {
  const has = (path: string): boolean => existsSync(join(home, path));
  const claude = FOR_CLAUDE.find(has);
  if (claude === undefined || !has(FOR_ALL)) return [claude ?? FOR_ALL];
  const leads = (from: string, to: string): boolean =>
    realPath(join(home, from)) === realPath(join(home, to)) ||
    leadsTo(textOf(home, from), slashed(dirname(join(home, from)), join(home, to)), parse);
  return leads(claude, FOR_ALL) ? [FOR_ALL] : leads(FOR_ALL, claude) ? [claude] : [FOR_ALL, claude];
}

/** Writes instructions. A link's target is what git must be given, and a new file is kept out of the site's posts. */
function write(setup: Setup, home: string, path: string, source: string): void {
  const { site, edit } = setup;
  const file = join(home, path);
  const isNew = !existsSync(file);
  if (isNew && lstatSync(file, { throwIfNoEntry: false }))
    throw new GateError(at(path, { en: 'links to no file', ko: '가리키는 파일이 없는 링크입니다' }));
  const real = realPath(file);
  edit(isWithin(home, real) ? slashed(home, real) : path, () => source, home);
  if (!isNew || home !== site.root) return;
  hideFromJekyll(setup, [path]);
  if (!admitter(site.config)(path)) return;
  edit(CONFIG_FILE, (config = '') => {
    const edited = withItems(config, ['exclude'], [path]);
    parseConfig(edited, CONFIG_FILE);
    return edited;
  });
}

function addBlock(
  setup: Setup,
  home: string,
  path: string,
  runners: [string, ...string[]],
  parse: Parse,
): boolean {
  const { site, say, leave } = setup;
  const [folder, shown] = [slashed(home, site.root), slashed(site.root, join(home, path))];
  const { source, outcome } = withBlock(textOf(home, path), runners, folder, parse);
  if (outcome === 'damaged') {
    const step = {
      en: `Left ${shown} alone: it has a code fence that is not closed, or ${MARKERS.join(' and ')} do not pair up. Mend it and run this again, or put this in:`,
      ko: `${shown} 파일은 닫지 않은 코드 블록이 있거나 ${MARKERS.join(', ')} 표시의 짝이 맞지 않아 그대로 두었습니다. 고친 뒤 다시 실행하거나 다음을 직접 넣으세요:`,
    };
    leave(step, blockFor(runners[0], folder));
    return false;
  }
  write(setup, home, path, source);
  say(at(shown, OUTCOMES[outcome]));
  return true;
}

/** Tells whether the hook is there. */
function addHook(setup: Setup, home: string, launcher: string): boolean {
  const { site, edit, say, leave } = setup;
  const [folder, shown] = [slashed(home, site.root), slashed(site.root, join(home, SETTINGS))];
  const edited = withHook(textOf(home, SETTINGS), folder, launcher);
  if (edited === undefined) {
    const step = {
      en: `Left ${shown} alone: it is not valid JSON, or its hooks are not as Claude Code reads them. Mend it and run this again, or add this to hooks.PostToolUse:`,
      ko: `${shown} 파일은 올바른 JSON이 아니거나 hooks의 형식이 맞지 않아 그대로 두었습니다. 고친 뒤 다시 실행하거나 hooks.PostToolUse에 다음을 넣으세요:`,
    };
    leave(step, JSON.stringify(hookGroup(folder, launcher)));
    return false;
  }
  about(dirname(shown), () => mkdirSync(dirname(join(home, SETTINGS)), { recursive: true }));
  edit(SETTINGS, () => edited, home);
  const place = folder === '' ? undefined : home;
  say({
    en: `${shown}: added the hook. Claude Code now checks a post after each edit${place ? `, when it is started in ${place}` : ''}.`,
    ko: `${shown}: 훅을 추가했습니다. ${place ? `${place}에서 실행한 ` : ''}Claude Code가 글을 고칠 때마다 검사합니다.`,
  });
  return true;
}

/** Tells whether all that was asked for is done. A file that cannot be changed does not stop the rest. */
export async function setUpAgents(
  setup: Setup,
  packages: Packages,
  parse: Parse,
  wantsHook: boolean,
): Promise<boolean> {
  const { site, say, leave } = setup;
  const { own, launcher } = launchersOf(setup, packages);
  const runnerOf = (agent: Packages['agent']): string =>
    localCommand({ ...packages, agent }, 'gate').join(' ');
  const runner = launcher === 'gate' ? launcher : runnerOf(packages.agent);
  let isDone = true;
  function attempt<Result>(step: () => Result): Result | undefined {
    try {
      const result = step();
      isDone &&= result !== false;
      return result;
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      leave({ en: `Not set up: ${error.text.en}`, ko: `설정하지 못했습니다: ${error.text.ko}` });
      isDone = false;
      return undefined;
    }
  }

  const [home, project] = [homeWith(setup, FOR_ALL, ...FOR_CLAUDE), homeWith(setup, '.claude')];
  const usesClaude = existsSync(join(home, FOR_CLAUDE[0])) || existsSync(join(project, '.claude'));
  for (const path of attempt(() => instructionsIn(home, parse)) ?? [])
    attempt(() => addBlock(setup, home, path, [runner, 'gate', ...MANAGERS.map(runnerOf)], parse));

  // The settings there are the user's own, for every project.
  if (project === realPath(homedir())) return isDone;
  const folder = slashed(project, site.root);
  const hookAt = (path: string): string | undefined => attempt(() => hookIn(textOf(project, path), folder));
  const present = hookAt(SETTINGS) ?? hookAt(OWN_SETTINGS);
  const question = {
    en: `Have Claude Code check a post after each edit? This adds a hook to ${SETTINGS}.`,
    ko: `Claude Code가 글을 고칠 때마다 검사하게 할까요? ${SETTINGS}에 훅을 추가합니다.`,
  };
  const isWanted = !present && (wantsHook || (setup.canAsk ? await setup.confirm(question) : usesClaude));
  if (isWanted) attempt(() => addHook(setup, project, launcher ?? `node ${INSTALLED_FILE}`));
  else if (present) {
    if (own && existsSync(join(project, SETTINGS)))
      attempt(
        () => void setup.edit(SETTINGS, (source = '') => withLauncher(source, present, folder, own), project),
      );
    say({ en: "Claude Code's hook is there already.", ko: 'Claude Code 훅이 이미 있습니다.' });
  } else if (!setup.canAsk) {
    const step = {
      en: 'To have Claude Code check a post after each edit:',
      ko: 'Claude Code가 글을 고칠 때마다 검사하게 하려면:',
    };
    leave(step, `${runner} init --claude-hook`);
  }

  // Claude Code reads AGENTS.md through an import.
  if ((usesClaude || isWanted) && !FOR_CLAUDE.some((path) => existsSync(join(home, path)))) {
    attempt(() => {
      write(setup, home, FOR_CLAUDE[0], `@${FOR_ALL}\n`);
      const shown = slashed(site.root, join(home, FOR_CLAUDE[0]));
      say(at(shown, { en: `made, to import ${FOR_ALL}.`, ko: `${FOR_ALL} 파일을 불러오도록 만들었습니다.` }));
    });
  }
  return isDone;
}
