import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { englishKey } from '../../base/english-key.ts';
import { plural } from '../../base/message.ts';
import { passagesOf } from '../../style/guides/passages.ts';
import type { HabitIndex } from '../../style/habit/habit-index.ts';
import { editFile } from '../../project/edit-file.ts';
import { readGuides } from '../../project/guide-files.ts';
import type { Reader } from '../../project/reading.ts';
import { PROPOSAL_FILE, proposalText } from './config-text.ts';
import { glossaryTerms } from './glossary.ts';
import type { Setup } from './setup.ts';

/** A term edits every match without asking, so a glossary's rows are only ever proposed. */
export async function proposeTerms(
  setup: Setup,
  reader: Reader,
  habit: HabitIndex,
  isFirstRun: boolean,
): Promise<void> {
  const { site, language } = setup;
  if (existsSync(join(site.root, PROPOSAL_FILE))) return;
  const { terms: own, keep } = site.config;
  const ruled = new Set(
    [...own.flatMap(({ use, not }) => [use, ...not]), ...keep.map(({ word }) => word)].map(englishKey),
  );
  const passages = readGuides(site).flatMap((guide) => passagesOf(guide, reader.parse));
  const terms = glossaryTerms(passages, reader.lexicon).filter(
    ({ not }) => !not.some((form) => ruled.has(englishKey(form))),
  );
  if (terms.length === 0) return;
  const question = {
    en: `Your glossary would make ${plural(terms.length, 'term')}. Write them to ${PROPOSAL_FILE} for review?`,
    ko: `용어집으로 규칙 ${terms.length}개를 만들 수 있습니다. 검토할 수 있게 ${PROPOSAL_FILE}에 적을까요?`,
  };
  if (!(await setup.confirm(question, { usual: true, unattended: isFirstRun }))) return;
  const usesOf = (form: string): number =>
    habit.tally('hangul', form).uses + habit.tally('english', englishKey(form)).uses;
  mkdirSync(dirname(join(site.root, PROPOSAL_FILE)), { recursive: true });
  editFile(site.root, PROPOSAL_FILE, () => proposalText(terms, usesOf, language));
  setup.leave({
    en: `Review ${plural(terms.length, 'term')} from your glossary in ${PROPOSAL_FILE}, and copy those you want into .gate.yml.`,
    ko: `용어집에서 가져온 규칙 후보 ${terms.length}개가 ${PROPOSAL_FILE}에 있습니다. 원하는 것만 .gate.yml로 옮기세요.`,
  });
}
