import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { nearestWith, slashed } from '../../project/paths.ts';
import { jobText, LEFTHOOK_FILES, NEW_LEFTHOOK_FILE, withJob } from './lefthook-file.ts';
import { type Job, type JobEdit, jobFor, RUNS_GATE } from './lefthook-job.ts';
import { install } from './node-files.ts';
import { explainOwnHook, hookOf } from './own-hook.ts';
import { addCommand, findProgram, runProgram } from './programs.ts';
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

async function activate(setup: Setup, top: string, isGateInstalled: boolean): Promise<void> {
  const { site, env, say, leave, confirm } = setup;
  const question = {
    en: 'Install lefthook, which runs the job at each commit?',
    ko: '커밋할 때마다 이 작업을 실행해 주는 lefthook을 설치할까요?',
  };
  if (
    isGateInstalled &&
    !findProgram('lefthook', site.root, env) &&
    (await confirm(question, { usual: true, unattended: false }))
  )
    install(setup, 'lefthook');
  const lefthook = findProgram('lefthook', site.root, env);
  // A hook that cannot find the gate would stop every commit.
  if (
    lefthook &&
    isGateInstalled &&
    runProgram([lefthook, 'install', 'pre-commit'], top, 'pipe').status === 0
  )
    return say({ en: 'The hook is on.', ko: '커밋 훅을 켰습니다.' });
  const isOfSystem = lefthook !== undefined && !lefthook.includes('node_modules');
  const commands = [
    ...(lefthook ? [] : [addCommand(site.root, 'lefthook').join(' ')]),
    `${isOfSystem ? '' : 'npx --no -- '}lefthook install`,
  ];
  leave({ en: 'Turn the hook on:', ko: '커밋 훅을 켜세요:' }, commands.join('\n'));
}

export async function setUpHook(setup: Setup): Promise<void> {
  const { site, env, say, leave } = setup;
  const top = nearestWith(site.root, '.git');
  if (top === undefined) {
    return leave({
      en: 'For a pre-commit hook, make this a git repository and run gate init again.',
      ko: '커밋 훅을 쓰려면 git 저장소로 만든 뒤 gate init을 다시 실행하세요.',
    });
  }
  // As the hook will call it, but without asking the registry about a package of that name.
  const isGateInstalled =
    runProgram(['npx', '--no', '--offline', '--', 'gate', '--version'], site.root, 'pipe').status === 0;
  if (!isGateInstalled) {
    leave(
      {
        en: 'Install loanword-gate here, for the hook calls it:',
        ko: '커밋 훅이 실행할 수 있도록 loanword-gate를 이 폴더에 설치하세요:',
      },
      addCommand(
        site.root,
        { en: '<its tarball or git URL>', ko: '<tarball 경로 또는 git URL>' }[setup.language],
      ).join(' '),
    );
  }
  const folder = slashed(top, site.root);
  const job = jobFor(folder);
  const hook = hookOf(top);
  const chosen = env['LEFTHOOK_CONFIG'];
  const file = chosen
    ? isAbsolute(chosen)
      ? slashed(top, chosen)
      : chosen
    : LEFTHOOK_FILES.find((name) => existsSync(join(top, name)));
  const isLefthooks = /\blefthook\b/.test(hook.text);

  if (file !== undefined || isLefthooks || hook.isShared || !hook.isTaken)
    addJob(setup, top, file ?? NEW_LEFTHOOK_FILE, job);
  if (!hook.isTaken) return activate(setup, top, isGateInstalled);
  if (isLefthooks || RUNS_GATE.test(hook.text))
    return say({ en: 'The hook is on.', ko: '커밋 훅이 켜져 있습니다.' });
  explainOwnHook(setup, hook, folder);
}
