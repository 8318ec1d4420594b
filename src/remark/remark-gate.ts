import type { Root } from 'mdast';
import type { VFile } from 'vfile';
import { GateError, type Language, languageOf, type Message } from '../base/message.ts';
import { lineIndex } from '../markdown/lines.ts';
import { findingLine, TOOL_NAME } from '../report/annotation.ts';
import { printable } from '../report/printable.ts';
import type { Entry } from '../report/report.ts';
import { checkFile } from './check-file.ts';
import {
  endAstroBuild,
  isAstroBuild,
  isAttachedByVelite,
  isInAstroLoader,
  isInEngine,
  noteOutcome,
  postponeEnding,
} from './hosts.ts';
import { checkOptions, type Options } from './options.ts';

const FAILING = { error: ['error'], warning: ['error', 'warning'], never: [] };
const SEVERITIES = { error: { en: 'error', ko: '오류' }, warning: { en: 'warning', ko: '경고' } };

const noticesGiven = new Set<string>();

function print(text: string): void {
  process.stderr.write(`${text}\n`);
}

function lineOf({ path, finding }: Entry, language: Language): string {
  const severity = SEVERITIES[finding.severity === 'error' ? 'error' : 'warning'][language];
  const place = `${path}:${finding.line}:${finding.column}`;
  return printable(`${place} ${severity} ${findingLine(finding, language)} [${TOOL_NAME}]`);
}

function addMessages(file: VFile, entries: Entry[], failing: Set<Entry>, language: Language): void {
  const { pointAt } = lineIndex(entries[0]?.source ?? '');
  for (const entry of entries) {
    const { start, end, source, severity, text, replacement } = entry.finding;
    const message = file.message(printable(findingLine(entry.finding, language)), {
      place: { start: { ...pointAt(start), offset: start }, end: { ...pointAt(end), offset: end } },
      ruleId: source,
      source: TOOL_NAME,
    });
    // In remark-cli, `fatal` alone decides the exit status.
    const fatal = failing.has(entry) || (severity === 'error' && !isInEngine(file));
    Object.assign(message, { actual: text, expected: [replacement], fatal });
  }
}

function inWords(error: unknown, language: Language): unknown {
  if (!(error instanceof GateError)) return error;
  return new Error(`${TOOL_NAME}: ${printable(error.text[language])}`, { cause: error });
}

/** Reports what `gate check` would as vfile messages, and fails the build on errors. It changes no text. */
export function remarkGate(settings?: Options | null): (tree: Root, file: VFile) => Promise<undefined> {
  const options = settings ?? {};
  const language = options.lang === 'ko' || options.lang === 'en' ? options.lang : languageOf(process.env);
  const isInVelite = isAttachedByVelite();
  try {
    checkOptions(options);
  } catch (error) {
    if (isInVelite) noteOutcome({}, true);
    throw inWords(error, language);
  }
  const severities: readonly string[] = FAILING[options.failOn ?? 'error'];

  function notify(notice: Message): void {
    if (options.quiet || noticesGiven.has(notice.en)) return;
    noticesGiven.add(notice.en);
    print(`${TOOL_NAME}: ${printable(notice[language])}`);
  }

  async function report(tree: Root, file: VFile): Promise<void> {
    const entries = await checkFile(tree, file, options, notify);
    postponeEnding();
    const failing = new Set(entries.filter(({ finding }) => severities.includes(finding.severity)));
    addMessages(file, entries, failing, language);
    if (isInEngine(file)) return;

    for (const entry of entries) if (!options.quiet && !failing.has(entry)) print(lineOf(entry, language));
    const [first] = failing;
    if (first === undefined) return;
    const error = new Error([...failing].map((entry) => lineOf(entry, language)).join('\n'));
    // Our own frames would only bury the list. Bundlers read the place from these fields.
    const { line, column } = first.finding;
    throw Object.assign(error, { stack: error.message, file: file.path, line, column });
  }

  return async (tree, file) => {
    try {
      await report(tree, file);
      noteOutcome(file, false);
    } catch (cause) {
      const error = inWords(cause, language);
      if (!isInVelite && !isInAstroLoader(file)) throw error;
      print((error as Error).message);
      if (isInVelite) noteOutcome(file, true);
      else if (isAstroBuild()) await endAstroBuild();
      // A script that calls Astro's `build()` has a process of its own, which is not ours to end.
      else if (process.env['NODE_ENV'] === 'production') process.exitCode = 1;
    }
  };
}
