import type { GateError, Message } from '../../base/message.ts';
import { unfixed } from '../../check.ts';
import { loadModule } from '../../host.ts';
import { type CheckedFile, checkFiles } from '../../project/check-files.ts';
import { restoreHiddenWork } from '../../project/git/unstaged-work.ts';
import { savedText } from '../../project/text-file.ts';
import { countsOf, type Report, summaryOf } from '../../report/report.ts';
import { describeEscalation } from '../../report/terminal.ts';
import { prepareRuntime } from '../../runtime/session.ts';
import type { Command, Context, ExitStatus } from '../command.ts';
import type { SiteCheck } from './interactive.ts';
import { appendSummary, entriesOf, patchOf, printVerbatim } from './output.ts';
import { CHECK_HELP, CHECK_OPTIONS, type CheckRequest, requestOf } from './request.ts';
import { inputScope, openGates, type Scope, scopeOf, tellOfSelection } from './scope.ts';

const WAYS_OUT: Message = {
  en: 'edit the remaining errors by hand, or add a word that is right to keep in .gate.yml. Then git add and commit again',
  ko: '남은 오류는 직접 고치고, 맞게 쓴 단어라면 .gate.yml의 keep에 추가하세요. 그런 다음 git add 후 다시 커밋하세요',
};

const RESTORED: Message = {
  en: 'lint-staged had no backup, so the unstaged changes that it hid were put back. It may stage them: look at git status',
  ko: 'lint-staged에 백업이 없어, lint-staged가 숨겨 둔 스테이징 전 변경 사항을 복원했습니다. 함께 스테이징될 수 있으니 git status를 확인하세요',
};

/** From here a thread saves a seventh of the time, for 50 MiB or more. A run that fixes holds too much already. */
const MANY_POSTS = 500;

function statusOf(report: Report, maxWarnings: number | undefined, context: Context): ExitStatus {
  const { errors, warnings } = countsOf(report);
  const isOverLimit = maxWarnings !== undefined && warnings > maxWarnings;
  if (isOverLimit) {
    context.notify({
      en: `more warnings (${warnings}) than --max-warnings allows (${maxWarnings})`,
      ko: `경고가 ${warnings}개로 --max-warnings 한도(${maxWarnings}개)를 넘습니다`,
    });
  }
  return report.failures.length > 0 ? 2 : errors > 0 || isOverLimit ? 1 : 0;
}

async function check(
  scope: Scope,
  request: CheckRequest,
  context: Context,
): Promise<{ status: ExitStatus; results: CheckedFile[] }> {
  const { sites, skipped } = scope;
  const { all, shouldFix, shouldDiff } = request;
  const failures: Message[] = [];
  const onFailure = ({ text }: GateError): void => {
    failures.push(text);
    context.notify(text);
  };
  tellOfSelection(scope, context, onFailure);

  const fix = shouldFix || shouldDiff;
  const forgetsCleanText = !fix && !request.isInteractive;
  const checks: SiteCheck[] = [];
  for await (const posts of openGates(sites, context, request.ignoresBaseline, onFailure)) {
    const options = { all, fix, review: scope.reviewOf(posts), onFailure, forgetsCleanText };
    const readsAhead = !fix && posts.files.length >= MANY_POSTS;
    const files = context.progress({ en: 'Checking', ko: '검사 중' }, posts.files);
    const checked = await checkFiles(posts.gate, files, { ...options, readsAhead });
    checks.push({ ...posts, options, checked });
  }
  for (const { gate } of checks)
    if (gate.model.escalation) context.notify(describeEscalation(gate.model.escalation()));
  const patch = shouldDiff
    ? await patchOf(
        context.cwd,
        checks.flatMap(({ checked }) => checked),
      )
    : '';
  for (const each of checks) {
    if (!shouldFix) each.checked = each.checked.map(unfixed);
    if (request.inputName !== undefined || !each.checked.some(({ fixes }) => fixes.length > 0)) continue;
    const { saveFixes } = await import('./save.ts');
    each.checked = await saveFixes(each.site, each.checked, context.env, onFailure);
  }
  const { results, hasQuit } = request.isInteractive
    ? await (await import('./interactive.ts')).reviewInteractively(checks, context)
    : { results: checks.flatMap(({ checked }) => checked), hasQuit: false };

  const report: Report = { files: results.length, entries: results.flatMap(entriesOf), failures };
  if (results.length === 0 && skipped.length > 0) {
    const names = skipped.slice(0, 3).join(', ');
    context.notify({
      en: `skipped, as not Markdown or left out by .gate.yml: ${names}`,
      ko: `마크다운이 아니거나 .gate.yml의 검사 대상이 아니어서 건너뜁니다: ${names}`,
    });
  }
  if (shouldDiff) printVerbatim(patch);
  else if (request.isHook && report.entries.length > 0)
    context.print((await import('./hook.ts')).hookReport(report, request, context));
  else if (!hasQuit) context.print(request.format(report, context));
  appendSummary(report, context);
  if (shouldDiff || (results.length === 0 && !request.isForPeople)) context.notify(summaryOf(report));
  if (request.isStaged && shouldFix && request.isForPeople && countsOf(report).errors > 0)
    context.notify(WAYS_OUT);
  return { status: statusOf(report, request.maxWarnings, context), results };
}

async function checkInput(name: string, request: CheckRequest, context: Context): Promise<ExitStatus> {
  const { buffer } = loadModule('node:stream/consumers') as typeof import('node:stream/consumers');
  const input = await buffer(process.stdin);
  if (!request.shouldFix)
    return (await check(await inputScope(name, input, context.cwd), request, context)).status;

  // An editor puts our output in place of its text, so whatever goes wrong, the text comes back.
  let output: string | Buffer = input;
  try {
    const print = (text: string): void => void process.stderr.write(text);
    const scope = await inputScope(name, input, context.cwd);
    const { status, results } = await check(scope, request, { ...context, print });
    for (const { original, source } of results) output = savedText({ ...original, source });
    return status;
  } finally {
    printVerbatim(output);
  }
}

export const command: Command = {
  options: CHECK_OPTIONS,
  takesPositionals: true,
  help: CHECK_HELP,
  async run(args, context) {
    const request = requestOf(args);
    prepareRuntime(context.env);
    if (request.inputName !== undefined) return checkInput(request.inputName, request, context);
    let status: ExitStatus = 2;
    try {
      ({ status } = await check(await scopeOf(request, context), request, context));
      return status;
    } finally {
      if (status !== 0 && restoreHiddenWork(context.cwd, context.env)) context.notify(RESTORED);
    }
  },
};
