import { groupedBy } from '../../base/grouped.ts';
import { GateError } from '../../base/message.ts';
import { guideReason } from '../../findings/reasons.ts';
import { loadGuides } from '../../project/guide-files.ts';
import { loadRuleSets } from '../../project/open-gate.ts';
import { findSite, type Site } from '../../project/site.ts';
import { painter } from '../../report/layout.ts';
import { printable } from '../../report/printable.ts';
import { describeWays, exampleLine, spreadOf } from '../../report/terms.ts';
import type { Guides } from '../../style/guides/types.ts';
import { type SettledError, settledErrors } from '../../style/habit/errors.ts';
import { guideRuleOn, ruledForm } from '../../style/habit/style-sheet.ts';
import type { TermWays, Way } from '../../style/habit/ways.ts';
import { buildTable, type Table } from '../../style/rules/table.ts';
import type { RuleSet } from '../../style/rules/types.ts';
import { formOf, kindOf, termNameOf } from '../../terms/term.ts';
import type { Context, ExitStatus } from '../command.ts';
import { type Choice, pick, type Prompt, QUIT, SKIP } from '../prompt.ts';
import { type Answer, remember } from '../remember.ts';
import { sightingFinder } from '../sightings.ts';
import { type Counted, offerSweep } from './sweep.ts';

const MEND: Choice = { key: 'f', en: 'mend it', ko: '고치기' };
const KEEP: Choice = { key: 'k', en: 'keep it', ko: '그대로 두기' };
const KEEP_ALL: Choice = { key: 'k', en: 'keep all', ko: '모두 그대로 두기' };
const REPLACE: Choice = { key: 'y', en: 'replace it everywhere', ko: '모두 바꾸기' };
const LEAVE: Choice = { ...KEEP, key: 'n' };
/** One for each digit key. */
const MOST_WAYS = 9;

/** What a site has decided, and the errors that it has settled on without deciding. */
interface Standing {
  readonly site: Site;
  readonly ruleSets: readonly RuleSet[];
  readonly table: Table;
  readonly guides: Guides | undefined;
  readonly errors: readonly SettledError[];
}

/** Undefined after Ctrl-C or the end of input. */
type Reply = Answer | 'quit' | undefined;

export async function standingOf(counted: Counted, { cwd, notify }: Context): Promise<Standing> {
  const site = await findSite(cwd);
  const { habit, lexicon } = counted;
  const ruleSets = await loadRuleSets(site, counted, notify);
  const [table, guides] = [buildTable(ruleSets), await loadGuides(site, counted, notify)];
  const errors = settledErrors(habit, lexicon).filter(({ text, replacement }) => {
    const [wrong, right] = [formOf(text, lexicon), formOf(replacement, lexicon)];
    const advice = guideRuleOn(termNameOf(wrong, right, lexicon), guides, lexicon);
    const isGuided = advice && [...advice.wanted, ...advice.unwanted].includes(text);
    return !isGuided && !ruledForm(table, text) && site.config.checks[kindOf(wrong, right)] !== 'off';
  });
  return { site, ruleSets, table, guides, errors };
}

async function askAboutError(
  { text, replacement }: SettledError,
  prompt: Prompt,
  context: Context,
): Promise<Reply> {
  const choice = await pick(prompt, [MEND, KEEP, SKIP, QUIT], SKIP, context);
  if (choice === MEND) return { use: replacement, not: [text], keep: [] };
  if (choice === KEEP) return { keep: [text] };
  return choice && (choice === QUIT ? 'quit' : {});
}

async function askAboutWays(ways: readonly Way[], prompt: Prompt, context: Context): Promise<Reply> {
  const forms = ways
    .slice(0, MOST_WAYS)
    .map(({ text }, index): Choice => ({ key: `${index + 1}`, en: printable(text), ko: printable(text) }));
  const choice = await pick(prompt, [...forms, KEEP_ALL, SKIP, QUIT], SKIP, context);
  if (choice === undefined) return undefined;
  if (choice === QUIT) return 'quit';
  if (choice === KEEP_ALL) return { keep: ways.map(({ text }) => text) };
  const use = ways[forms.indexOf(choice)]?.text;
  if (use === undefined) return {};

  const [not, keep]: [string[], string[]] = [[], []];
  for (const { text, isAmbiguous } of ways.filter((way) => way.text !== use)) {
    const caution = { en: `${text} can mean something else. `, ko: `${text}: 다른 뜻으로도 쓰는 말입니다. ` };
    if (isAmbiguous) context.print(`${printable(caution[context.language])}\n`);
    const answer = isAmbiguous ? await pick(prompt, [REPLACE, LEAVE], LEAVE, context) : REPLACE;
    if (answer === undefined) return undefined;
    (answer === REPLACE ? not : keep).push(text);
  }
  return { use, not, keep };
}

/** Asks about each settled error and each term that the rules leave open, saves each answer at once, and offers to apply them. */
export async function choose(
  terms: readonly TermWays[],
  { site, table, guides, errors }: Standing,
  counted: Counted,
  prompt: Prompt,
  context: Context,
): Promise<ExitStatus> {
  const { language, print } = context;
  const sightingsOf = sightingFinder(site, counted);
  const examplesOf = (text: string): string[] =>
    sightingsOf(text).map(({ path, line, sentence }) =>
      exampleLine(printable(sentence), `${path}:${line}`, context, process.stdout.columns),
    );
  const isOpen = ({ text }: Way): boolean =>
    table.words.get(text.toLowerCase())?.kind !== 'keep' &&
    (ruledForm(table, text) ?? text) === text &&
    errors.every((error) => error.text !== text);
  // A rule knows no letter case, so one answer settles Github and github.
  const questions = [
    ...groupedBy(errors, ({ text }) => text.toLowerCase()).map((casings) => ({
      heading: `${casings.map(({ text }) => text).join(', ')} → ${casings[0].replacement}`,
      ask() {
        for (const error of casings)
          print(`  ${spreadOf(error)[language]}\n${examplesOf(error.text).join('')}`);
        return askAboutError(casings[0], prompt, context);
      },
    })),
    ...terms
      .map(({ term, ways }) => ({ term, ways: ways.filter(isOpen) }))
      .filter(({ ways }) => ways.length > 1)
      .map(({ term, ways }) => ({
        heading: term,
        ask() {
          const lines = describeWays(ways, context);
          print(
            ways.flatMap(({ text }, at) => [`  ${at + 1}  ${lines[at]}\n`, ...examplesOf(text)]).join(''),
          );
          const rule = guideRuleOn(term, guides, counted.lexicon);
          if (rule) print(`  ${printable(guideReason(rule.excerpt)[language])}\n`);
          return askAboutWays(ways, prompt, context);
        },
      })),
  ];
  if (questions.length === 0)
    print({ en: 'No term is left to choose for.\n', ko: '표기를 정할 용어가 더 없습니다.\n' }[language]);

  let status: ExitStatus = 0;
  const onFailure = ({ text }: GateError): void => {
    status = 2;
    context.notify(text);
  };
  const chosen = new Set<string>();
  for (const [index, { heading, ask }] of questions.entries()) {
    print(`\n(${index + 1}/${questions.length}) ${painter(context.hasColor)('bold', printable(heading))}\n`);
    const answer = await ask();
    if (answer === undefined) return status;
    if (answer === 'quit') break;
    try {
      const isSaved = answer.keep && (await remember(site, answer, prompt, context));
      if (isSaved && answer.use && answer.not?.length) chosen.add(answer.use);
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      onFailure(error);
    }
  }
  if (chosen.size > 0) await offerSweep(chosen, counted, prompt, context, onFailure);
  return status;
}
