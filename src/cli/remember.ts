import { CONFIG_FILE } from '../project/config/config.ts';
import { configIn, settling } from '../project/config/edit.ts';
import { editConfig } from '../project/edit-file.ts';
import { privateWords } from '../project/leaks.ts';
import { aboutSite, type Site } from '../project/site.ts';
import { printable } from '../report/printable.ts';
import type { Context } from './command.ts';
import { type Choice, pick, type Prompt } from './prompt.ts';

export interface Answer {
  readonly use?: string;
  readonly not?: readonly string[];
  readonly keep?: readonly string[];
}

const PUBLISH: Choice = { key: 'y', en: 'write it anyway', ko: '그래도 저장' };
const WITHHOLD: Choice = { key: 'n', en: 'write nothing', ko: '저장하지 않기' };

export async function mayPublish(
  site: Site,
  words: readonly string[],
  prompt: Prompt,
  context: Context,
): Promise<boolean> {
  const secret = privateWords(site, words).join(', ');
  if (secret === '') return true;
  const caution = {
    en: `No public file has ${secret}, and ${CONFIG_FILE} would show it to all who can read this repository.`,
    ko: `${secret}: 공개된 파일에 없는 단어입니다. ${CONFIG_FILE}에 적으면 저장소를 볼 수 있는 모든 사람에게 드러납니다.`,
  };
  context.print(`${printable(caution[context.language])}\n`);
  return (await pick(prompt, [PUBLISH, WITHHOLD], WITHHOLD, context)) === PUBLISH;
}

/** Writes all of an answer, or of a group's answers, to `.gate.yml` and says so, or none of it: it then gives false, or throws a `GateError`. */
export async function remember(
  site: Site,
  answer: Answer | Answer[],
  prompt: Prompt,
  context: Context,
): Promise<boolean> {
  const answers = [answer].flat();
  const terms = answers.flatMap(({ use = '', not = [] }) => (not.length > 0 ? [{ use, not }] : []));
  const keep = answers.flatMap((each) => each.keep ?? []);
  if (
    !(await mayPublish(site, [...terms.flatMap(({ use, not }) => [use, ...not]), ...keep], prompt, context))
  )
    return false;
  const bansIn = (source: string): string[] =>
    configIn(source).terms.flatMap((term) => term.not.map((word) => `${word} → ${term.use}`));
  let dropped: string[] = [];
  editConfig(site, (source) => {
    const bans = bansIn(source);
    const edited = settling(terms, keep)(source);
    const left = new Set(bansIn(edited));
    dropped = bans.filter((ban) => !left.has(ban));
    return edited;
  });
  const rules = [
    ...(terms.length > 0
      ? [`terms: ${terms.map(({ use, not }) => `${not.join(', ')} → ${use}`).join('; ')}`]
      : []),
    ...(keep.length > 0 ? [`keep: ${keep.join(', ')}`] : []),
  ];
  const added = `${CONFIG_FILE} + ${rules.join('; ')}${dropped.map((ban) => `; - terms: ${ban}`).join('')}`;
  context.print(`${printable(aboutSite(site, { en: added, ko: added }).en)}\n`);
  return true;
}
