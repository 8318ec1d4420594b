import { GateError, type Message } from '../base/message.ts';
import { type CheckedFile, checkFiles, isFix } from '../house/check-files.ts';
import { findHouse } from '../house/house.ts';
import { selectPosts } from '../house/post-files.ts';
import { BOM, failureAt } from '../house/text-file.ts';
import { FORMATS } from '../report/formats.ts';
import { countsOf, type Entry, type Report } from '../report/report.ts';
import { summaryOf } from '../report/terminal.ts';
import { gateFor } from './check-gate.ts';
import { CHECK_HELP } from './check-help.ts';
import {
  type Arguments,
  badValue,
  type Command,
  type Context,
  type ExitStatus,
  oneOf,
  wholeNumber,
} from './command.ts';

function entriesOf({ file, fixes, source, findings }: CheckedFile): Entry[] {
  const path = file.shown;
  return [
    ...fixes.flatMap((pass) =>
      pass.findings.filter(isFix).map((finding) => ({ path, source: pass.source, finding, isFixed: true })),
    ),
    ...findings.map((finding) => ({ path, source, finding, isFixed: false })),
  ].sort((a, b) => a.finding.line - b.finding.line);
}

/** The file as it still stands on disk. */
function unfixed(checked: CheckedFile): CheckedFile {
  return { ...checked, ...checked.fixes[0], fixes: [] };
}

async function saved(
  results: readonly CheckedFile[],
  onFailure: (failure: GateError) => void,
): Promise<CheckedFile[]> {
  const { replaceText } = await import('../house/write-file.ts');
  return results.map((checked) => {
    try {
      if (checked.fixes.length > 0) replaceText(checked.file.file, checked.original, checked.source);
      return checked;
    } catch (error) {
      onFailure(failureAt(checked.file.shown, error));
      return unfixed(checked);
    }
  });
}

async function patchOf(results: readonly CheckedFile[]): Promise<string> {
  const { unifiedDiff } = await import('../report/diff.ts');
  return results
    .filter((checked) => checked.fixes.length > 0)
    .map(({ file, original, source }) => {
      const bom = original.hasBom ? BOM : '';
      return unifiedDiff(file.shown, bom + original.source, bom + source);
    })
    .join('');
}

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

async function run(args: Arguments, context: Context): Promise<ExitStatus> {
  const formatName = args.value('format') ?? 'text';
  const format = FORMATS.get(formatName);
  if (format === undefined) throw badValue('format', formatName, oneOf(FORMATS.keys()));
  const maxWarnings = wholeNumber(args, 'max-warnings');
  const [shouldWrite, shouldDiff] = [args.flag('fix'), args.flag('diff')];
  if (shouldDiff && (shouldWrite || formatName !== 'text')) {
    throw new GateError({
      en: '--diff goes with neither --fix nor --format',
      ko: '--diff는 --fix, --format과 함께 쓸 수 없습니다',
    });
  }

  const failures: Message[] = [];
  const onFailure = ({ text }: GateError): void => {
    failures.push(text);
    context.notify(text);
  };
  const house = await findHouse(context.cwd);
  const selection = selectPosts(house, args.positionals);
  const gate = await gateFor(house, selection.files, context, { ignoresBaseline: args.flag('no-baseline') });
  selection.failures.forEach(onFailure);

  const checked = await checkFiles(
    gate,
    context.progress({ en: 'Checking', ko: '검사 중' }, selection.files),
    {
      all: args.flag('all'),
      fix: shouldWrite || shouldDiff,
      review: (_, findings) => findings,
      onFailure,
    },
  );
  const results = shouldWrite ? await saved(checked, onFailure) : checked.map(unfixed);
  const report: Report = { files: results.length, entries: results.flatMap(entriesOf), failures };

  if (results.length === 0 && selection.skipped.length > 0) {
    const names = selection.skipped.slice(0, 3).join(', ');
    context.notify({
      en: `skipped, as not Markdown or left out by .gate.yml: ${names}`,
      ko: `마크다운이 아니거나 .gate.yml에서 제외해서 건너뜀: ${names}`,
    });
  }
  context.print(shouldDiff ? await patchOf(checked) : format(report, context));
  if (shouldDiff || (results.length === 0 && formatName !== 'text')) context.notify(summaryOf(report));
  return statusOf(report, maxWarnings, context);
}

export const command: Command = {
  options: {
    fix: { type: 'boolean' },
    diff: { type: 'boolean' },
    all: { type: 'boolean' },
    'no-baseline': { type: 'boolean' },
    format: { type: 'string' },
    'max-warnings': { type: 'string' },
  },
  takesPositionals: true,
  help: CHECK_HELP,
  run,
};
