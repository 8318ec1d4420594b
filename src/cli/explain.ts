import { englishKey } from '../base/english-key.ts';
import { GateError } from '../base/message.ts';
import { type Gate, judge, type Judgement } from '../check.ts';
import { prospectorIn } from '../decide/examine.ts';
import { pointFor, tempered, thresholdsFor } from '../decide/threshold/operating-point.ts';
import type { Meaning } from '../decide/types.ts';
import { openGate } from '../project/open-gate.ts';
import { commandReader } from '../project/command-reader.ts';
import { findSite, type Site } from '../project/site.ts';
import { describeExplanation, type Explanation } from '../report/explanation.ts';
import { total } from '../style/habit/counts.ts';
import { settledErrorIn } from '../style/habit/errors.ts';
import { loneWord } from '../terms/post.ts';
import { formOf, pluralOf } from '../terms/term.ts';
import type { Command } from './command.ts';
import { sightingFinder } from './sightings.ts';

function wordOf(typed: string): string {
  const word = typed.normalize('NFC').trim();
  if (word !== '') return word;
  throw new GateError({
    en: 'name a word: gate explain 로더',
    ko: '단어를 지정하세요(예: gate explain 로더)',
  });
}

/** The likeliest change that was weighed and fell short of a warning. */
function nearMissOf({ examination, scoreOf }: Judgement, gate: Gate): Explanation['nearMiss'] {
  const misses = examination.proposals.flatMap((proposal) => {
    const { stratum, written, wanted } = proposal.evidence;
    const point = pointFor(proposal, gate.operatingPoint());
    const probability = tempered(scoreOf(proposal), point.temperature);
    const isShort = proposal.isOpen && !proposal.isSure && probability < thresholdsFor(stratum, point).report;
    return isShort ? { text: written.text, replacement: wanted.text, probability } : [];
  });
  return misses.sort((a, b) => b.probability - a.probability)[0];
}

export async function explain(typed: string, site: Site, gate: Gate): Promise<Explanation> {
  const word = wordOf(typed);
  const [judgement] = await judge(gate, [gate.readPost(loneWord(word))], true);
  const findings = judgement?.findings ?? [];
  const finding =
    findings.find(({ action }) => action !== 'keep') ?? findings.find(({ text }) => text === word);
  const { meanings } = prospectorIn(gate).prospectsOf(word, formOf(word, gate.lexicon).script, false);
  // That the word may be a slip for another does not make it that term.
  const isGuess = ({ alternatives }: Meaning): boolean => alternatives.some(({ link }) => link === 'typo');
  const meaning =
    meanings.find(({ term }) => term.id === finding?.term) ?? meanings.find((each) => !isGuess(each));
  const related = [
    ...(meaning?.alternatives ?? []).filter(({ link }) => link !== 'loose'),
    ...(meaning?.term.forms ?? []).filter(({ isLoose }) => !isLoose),
  ];
  const keys = [word, finding?.replacement ?? word, ...related.map(({ text }) => text)].map(englishKey);
  const written = [...new Set([...keys, ...keys.filter((key) => /[a-z]$/.test(key)).map(pluralOf)])]
    .flatMap((key) => judgement?.examination.counts.of(key) ?? [])
    .filter(({ uses }) => uses > 0)
    .sort((a, b) => b.uses - a.uses);
  const sightingsOf = sightingFinder(site, gate);
  const forms = written.some(({ text }) => text === word) ? written : [...written, total([], word)];
  return {
    word,
    term: finding?.term ?? meaning?.term.id ?? word,
    forms: forms.map((form) => ({ ...form, sightings: sightingsOf(form.text) })),
    excerpts: meaning?.advice.map(({ excerpt }) => excerpt) ?? [],
    finding,
    nearMiss: judgement && nearMissOf(judgement, gate),
    settledError: settledErrorIn(word, gate.habit, gate.lexicon),
  };
}

export const command: Command = {
  options: {},
  takesPositionals: true,
  help: {
    en: `Usage: gate explain WORD

Shows each way that the site writes WORD, with counts and example lines, any rule or guide on it, and the verdict
that it would get in a new post. WORD may be in Hangul (로더) or in English (loader).
`,
    ko: `사용법: gate explain 단어

단어의 표기별 사용 횟수와 예문, 관련 규칙과 가이드, 새 글에 썼을 때의 판정을 보여 줍니다.
단어는 한글(로더)로 적어도 되고 영어(loader)로 적어도 됩니다.
`,
  },
  async run(args, context) {
    const word = wordOf(args.positionals.join(' '));
    const site = await findSite(context.cwd);
    const gate = await openGate(site, { ...context, reader: commandReader() });
    context.print(describeExplanation(await explain(word, site, gate), context.language));
    return 0;
  },
};
