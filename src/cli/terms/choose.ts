import { GateError, type Message } from '../../base/message.ts';
import { guideReason } from '../../findings/reasons.ts';
import { loadGuides } from '../../project/guide-files.ts';
import { loadRuleSets } from '../../project/open-gate.ts';
import type { Site } from '../../project/site.ts';
import type { Sighting } from '../../report/explanation.ts';
import { painter } from '../../report/layout.ts';
import { printable } from '../../report/printable.ts';
import { describeWays, exampleLine } from '../../report/terms.ts';
import { guideRuleOn, ruledForm } from '../../style/habit/style-sheet.ts';
import type { TermWays, Way } from '../../style/habit/ways.ts';
import { buildTable, type Table } from '../../style/rules/table.ts';
import type { Context, ExitStatus } from '../command.ts';
import { type Choice, openPrompt, pick, type Prompt, QUIT, SKIP } from '../prompt.ts';
import { type Answer, remember } from '../remember.ts';
import { sightingFinder } from '../sightings.ts';
import { type Counted, offerSweep } from './sweep.ts';

const KEEP_ALL: Choice = { key: 'k', en: 'keep all', ko: '모두 그대로 두기' };
const REPLACE: Choice = { key: 'y', en: 'replace it everywhere', ko: '모두 바꾸기' };
const LEAVE: Choice = { key: 'n', en: 'keep it', ko: '그대로 두기' };
/** One for each digit key. */
const MOST_WAYS = 9;

/** The ways that no rule has replaced or kept. */
function openWays({ ways }: TermWays, table: Table): Way[] {
  const isOpen = ({ text }: Way): boolean =>
    table.words.get(text.toLowerCase())?.kind !== 'keep' && (ruledForm(table, text) ?? text) === text;
  return ways.filter(isOpen);
}

function describeQuestion(
  ways: readonly Way[],
  sightingsOf: (text: string) => Sighting[],
  context: Context,
): string {
  const lines = describeWays(ways, context);
  const example = ({ path, line, sentence }: Sighting): string =>
    exampleLine(printable(sentence), `${path}:${line}`, context, process.stdout.columns);
  return ways
    .flatMap(({ text }, index) => [`  ${index + 1}  ${lines[index]}\n`, ...sightingsOf(text).map(example)])
    .join('');
}

/** Undefined after Ctrl-C or the end of input. */
async function askAbout(
  ways: readonly Way[],
  prompt: Prompt,
  context: Context,
): Promise<Answer | 'quit' | undefined> {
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

/** Asks once about each term that the rules leave open, saves each answer at once, and offers to apply them. */
export async function chooseTerms(
  terms: readonly TermWays[],
  site: Site,
  counted: Counted,
  context: Context,
): Promise<ExitStatus> {
  const table = buildTable(await loadRuleSets(site, counted, context.notify));
  const open = terms
    .map((term) => ({ term: term.term, ways: openWays(term, table) }))
    .filter(({ ways }) => ways.length > 1);
  if (open.length === 0) {
    const done: Message = {
      en: 'No term is left to choose for.',
      ko: '표기를 정할 용어가 더 없습니다.',
    };
    context.print(`${done[context.language]}\n`);
    return 0;
  }

  let status: ExitStatus = 0;
  const onFailure = ({ text }: GateError): void => {
    status = 2;
    context.notify(text);
  };
  const sightingsOf = sightingFinder(site, counted);
  const guides = await loadGuides(site, counted, context.notify);
  const chosen = new Set<string>();
  const prompt = openPrompt(true);
  try {
    for (const [index, { term, ways }] of open.entries()) {
      const heading = painter(context.hasColor)('bold', printable(term));
      context.print(
        `\n(${index + 1}/${open.length}) ${heading}\n${describeQuestion(ways, sightingsOf, context)}`,
      );
      const rule = guideRuleOn(term, guides, counted.lexicon);
      if (rule) context.print(`  ${printable(guideReason(rule.excerpt)[context.language])}\n`);
      const answer = await askAbout(ways, prompt, context);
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
  } finally {
    prompt.close();
  }
}
