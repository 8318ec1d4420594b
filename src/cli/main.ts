import { GateError, type Language, type Message, oneOf } from '../base/message.ts';
import { causeOf, packageVersion } from '../host.ts';
import { printableLines } from '../report/printable.ts';
import { readArguments } from './arguments.ts';
import { badValue, type Context, type ExitStatus } from './command.ts';
import { COMMANDS } from './commands.ts';
import { processContext } from './context.ts';

const LANGUAGES: readonly Language[] = ['en', 'ko'];

const COMMON_HELP: Message = {
  en: `
  --lang en|ko            The language of messages (default: your locale's)
  --allow-origin ORIGIN   Let drafts go to this model server, if it is not on this machine
  -h, --help              Show help
  -v, --version           Show the version

Exit status: 0 no errors, 1 errors remain, 2 the gate could not do its job.
`,
  ko: `
  --lang en|ko            메시지 언어(기본값: 시스템 언어)
  --allow-origin ORIGIN   이 주소의 외부 모델 서버로 초안을 보내도록 허용
  -h, --help              도움말
  -v, --version           버전

종료 코드: 0 오류 없음, 1 오류 있음, 2 실행 실패.
`,
};

function overview(language: Language): string {
  const head: Message = {
    en: 'Holds a Korean site to its own way of writing each term: loader or 로더, 메서드 or 메소드.\n\nUsage: gate COMMAND [options]\n',
    ko: 'loader와 로더, 메서드와 메소드처럼 표기가 갈리는 용어를 사이트에서 써 온 대로 통일합니다.\n\n사용법: gate 명령 [옵션]\n',
  };
  const lines = Object.entries(COMMANDS).map(
    ([name, { summary }]) => `  ${name.padEnd(11)} ${summary[language]}`,
  );
  return [head[language], ...lines, COMMON_HELP[language]].join('\n');
}

async function dispatch(argv: readonly string[], context: Context): Promise<ExitStatus> {
  const common = readArguments(argv);
  const [name, topic] = common.positionals;
  if (name === 'help' && topic !== undefined) return dispatch([topic, '--help'], context);
  if (common.flag('version')) {
    context.print(`${packageVersion()}\n`);
    return 0;
  }
  if (name === undefined || name === 'help') {
    common.validate();
    context.print(overview(context.language));
    return name === 'help' || common.flag('help') ? 0 : 2;
  }
  const listing = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (listing === undefined) {
    const known = Object.keys(COMMANDS).join(', ');
    throw new GateError({
      en: `unknown command "${name}" (known: ${known})`,
      ko: `알 수 없는 명령: "${name}" (쓸 수 있는 명령: ${known})`,
    });
  }

  const { command } = await listing.load();
  const args = readArguments(argv.toSpliced(argv.indexOf(name), 1), command.options);
  if (args.flag('help')) {
    context.print(command.help[context.language] + COMMON_HELP[context.language]);
    return 0;
  }
  args.validate();
  const [extra] = args.positionals;
  if (extra !== undefined && !command.takesPositionals) {
    throw new GateError({
      en: `gate ${name} does not take "${extra}"`,
      ko: `gate ${name} 명령에 쓸 수 없는 인자입니다: "${extra}"`,
    });
  }
  return command.run(args, context);
}

export async function main(argv: readonly string[]): Promise<ExitStatus> {
  const common = readArguments(argv);
  const asked = common.value('lang');
  const language = LANGUAGES.find((known) => known === asked?.toLowerCase());
  const context = processContext(language, common.values('allow-origin'));
  try {
    if (asked !== undefined && language === undefined) throw badValue('lang', asked, oneOf(LANGUAGES));
    return await dispatch(argv, context);
  } catch (error) {
    const cause = causeOf(error);
    if (cause) context.notify(cause);
    else {
      context.notify({
        en: 'internal error. Please report it with this trace',
        ko: '내부 오류가 발생했습니다. 아래 내용과 함께 제보해 주세요',
      });
      process.stderr.write(
        `${printableLines(error instanceof Error ? (error.stack ?? error.message) : String(error))}\n`,
      );
    }
    return 2;
  }
}
