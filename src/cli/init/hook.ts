import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { nearestWith, slashed } from '../../project/paths.ts';
import { findLauncher, type Launcher, PACKAGE } from './launcher.ts';
import { jobText, LEFTHOOK_FILES, NEW_LEFTHOOK_FILE, withJob, withJobLauncher } from './lefthook-file.ts';
import { type Job, type JobEdit, jobFor, RUNS_GATE } from './lefthook-job.ts';
import { installLefthook } from './lefthook-package.ts';
import { explainOwnHook, hookOf } from './own-hook.ts';
import { addCommand, commandOf, dependencyOn, localCommand } from './package-manager.ts';
import { findProgram, runProgram } from './programs.ts';
import type { Setup } from './setup.ts';

function addJob({ edit, say, leave }: Setup, top: string, file: string, job: Job): void {
  let result: JobEdit | undefined;
  const isChanged = edit(
    file,
    (source = '') => {
      result = withJob(file, source, job);
      return result?.source ?? source;
    },
    top,
  );
  if (result === undefined) {
    const step = {
      en: `Add this to ${file} as the first pre-commit job, not in parallel with a formatter:`,
      ko: `${file}의 pre-commit 첫 작업으로 다음을 넣으세요. 포매터와 동시에 실행하면 안 됩니다:`,
    };
    return leave(step, jobText(file, job));
  }
  say(
    isChanged
      ? { en: `Added the pre-commit job to ${file}.`, ko: `${file}에 pre-commit 작업을 추가했습니다.` }
      : { en: `${file} has the pre-commit job already.`, ko: `${file}에 pre-commit 작업이 이미 있습니다.` },
  );
  if (result.endsParallel) {
    say({
      en: 'Turned parallel off there, so that no two jobs write the same post at once.',
      ko: '두 작업이 같은 글을 동시에 고치지 않도록 parallel을 껐습니다.',
    });
  }
}

function renewJob({ edit, say }: Setup, top: string, file: string, job: Job, { command }: Launcher): void {
  if (edit(file, (source = '') => withJobLauncher(file, source, job, command), top)) {
    say({
      en: `The job in ${file} now starts the gate with: ${command}`,
      ko: `${file}의 gate 실행 명령을 바꿨습니다: ${command}`,
    });
  }
}

function askForGate({ packages, language, leave }: Setup): void {
  const source = { en: '<its tarball or git URL>', ko: '<tgz 파일 경로 또는 git URL>' }[language];
  const command = dependencyOn(packages, PACKAGE)
    ? commandOf(packages.agent, 'install', [])
    : addCommand(packages, source);
  leave(
    {
      en: `Install ${PACKAGE} here, for the hook calls it:`,
      ko: `커밋 훅에 필요한 ${PACKAGE} 패키지를 이 폴더에 설치하세요:`,
    },
    command.join(' '),
  );
}

function turnOn({ site, packages, env }: Setup, top: string): boolean {
  const words = ['install', 'pre-commit'];
  const program = findProgram('lefthook', site.root, env);
  if (program) return runProgram([program, ...words], top, 'pipe').status === 0;
  // Plug'n'Play has no node_modules/.bin.
  const home = dependencyOn(packages, 'lefthook')?.home;
  return (
    home !== undefined && runProgram(localCommand(packages, 'lefthook', ...words), home, 'pipe').status === 0
  );
}

/** Tells whether an install, if there was one, succeeded. */
async function activate(setup: Setup, top: string, wasOn: boolean, shouldInstall: boolean): Promise<boolean> {
  const { packages, say, leave, confirm, gateCommand } = setup;
  const question = {
    en: 'Install lefthook, which runs the job at each commit, for you and for teammates?',
    ko: '커밋할 때마다 이 작업을 실행하는 lefthook을 설치할까요? 팀원에게도 훅이 적용됩니다.',
  };
  const isSettled = wasOn && dependencyOn(packages, 'lefthook') !== undefined;
  const isWanted = shouldInstall || (!isSettled && (await confirm(question, true)));
  const isInstalled = isWanted && installLefthook(setup);
  const isOn = wasOn || turnOn(setup, top);
  if (isOn) say({ en: 'The hook is on.', ko: '커밋 훅이 켜져 있습니다.' });
  if (!isOn || !(isWanted ? isInstalled : isSettled)) {
    leave(
      isOn
        ? { en: 'So that teammates get the hook too:', ko: '팀원에게도 훅을 적용하려면 다음을 실행하세요:' }
        : { en: 'Turn the hook on:', ko: '커밋 훅을 켜세요:' },
      // If it is installed and still off, lefthook itself can say why.
      isInstalled ? localCommand(packages, 'lefthook', 'install').join(' ') : gateCommand('init --install'),
    );
  }
  return !isWanted || (isInstalled && isOn);
}

function lefthookFileIn(top: string, { LEFTHOOK_CONFIG: chosen }: NodeJS.ProcessEnv): string | undefined {
  if (!chosen) return LEFTHOOK_FILES.find((name) => existsSync(join(top, name)));
  return isAbsolute(chosen) ? slashed(top, chosen) : chosen;
}

/** Tells whether lefthook could be installed, if that was asked for and no other tool owns the hook. */
export async function setUpHook(setup: Setup, shouldInstall: boolean): Promise<boolean> {
  const { site, packages, env, say, leave, gateCommand } = setup;
  const top = nearestWith(site.root, '.git');
  if (top === undefined) {
    leave({
      en: 'For a pre-commit hook, make this a git repository and run gate init again.',
      ko: '커밋 훅을 쓰려면 git 저장소로 만든 뒤 gate init을 다시 실행하세요.',
    });
    return !shouldInstall;
  }
  const launcher = findLauncher(site.root, top, packages, env);
  if (launcher.installed === 'nowhere') askForGate(setup);
  const folder = slashed(top, site.root);
  const job = jobFor(folder, launcher.command);
  const hook = hookOf(top);
  const file = lefthookFileIn(top, env);
  const isLefthooks = /\blefthook\b/.test(hook.text);

  if (file !== undefined || isLefthooks || hook.isShared || !hook.isTaken) {
    addJob(setup, top, file ?? NEW_LEFTHOOK_FILE, job);
    if (file !== undefined && launcher.installed === 'in the project')
      renewJob(setup, top, file, job, launcher);
  }
  if (hook.isTaken && !isLefthooks) {
    if (RUNS_GATE.test(hook.text)) say({ en: 'The hook is on.', ko: '커밋 훅이 켜져 있습니다.' });
    else explainOwnHook(setup, hook, folder, job.run);
    return true;
  }
  if (launcher.installed !== 'nowhere') return activate(setup, top, isLefthooks, shouldInstall);
  // A hook that cannot find the gate would stop every commit.
  leave({ en: 'Then turn the hook on:', ko: '그다음 커밋 훅을 켜세요:' }, gateCommand('init --install'));
  return !shouldInstall;
}
