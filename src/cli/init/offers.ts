// What changes the gate's verdicts is written only when someone says yes.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type GateError, plural } from '../../base/message.ts';
import { BASELINE_FILE } from '../../project/baseline-file.ts';
import { checkFiles } from '../../project/check-files.ts';
import { CONFIG_FILE } from '../../project/config/config.ts';
import { adding } from '../../project/config/edit.ts';
import { flowText } from '../../project/config/splice.ts';
import { loadGuides } from '../../project/guide-files.ts';
import { loadRuleSets } from '../../project/open-gate.ts';
import { trackedPosts } from '../../project/post-files.ts';
import { findSite } from '../../project/site.ts';
import { describeRules, describeSummary } from '../../report/guide-summary.ts';
import { describeErrors } from '../../report/terms.ts';
import { summaryOf, unruled } from '../../style/guides/summary.ts';
import type { Reader } from '../../terms/post.ts';
import { readArguments } from '../arguments.ts';
import { command as baseline } from '../baseline.ts';
import { openGates } from '../check/scope.ts';
import { type Choice, pick } from '../prompt.ts';
import { mayPublish } from '../remember.ts';
import { choose } from '../terms/choose.ts';
import { type Standing, standingOf } from '../terms/standing.ts';
import { type Counted, LATER } from '../terms/sweep.ts';
import { asking, type Setup } from './setup.ts';

const MOST_SHOWN = 8;
const WRITE: Choice = { key: 'y', en: 'write them', ko: '저장' };
const SHOW_ALL: Choice = { key: 'd', en: 'show them all', ko: '모두 보기' };

/** Shows what the guides were taken to say. What they clearly decide can become terms, which need no model. */
export async function offerTerms(setup: Setup, reader: Reader): Promise<void> {
  const { site, language, print, say } = setup;
  const summary = summaryOf(await loadGuides(site, reader, setup.notify), reader.lexicon);
  const own = await loadRuleSets(site, reader);
  const clear = unruled(summary.clear, own);
  const doubtful = unruled({ terms: summary.doubtful, keep: [] }, own).terms;
  print(describeSummary({ ...summary, clear, doubtful }, language, MOST_SHOWN));
  const { terms, keep } = clear;
  const count = terms.length + keep.length;
  if (count === 0) return;
  if (terms.length > 0)
    say({
      en: 'A guide only advises: where the model is unsure, these get a warning and no fix.',
      ko: '가이드는 권고일 뿐이어서, 모델이 확신하지 못하는 곳은 고치지 않고 경고만 합니다.',
    });

  // Only `extends` can hold what a prh rule does with its groups.
  const mayWrite = setup.canAsk && terms.every(({ rewrite }) => !rewrite);
  const isWanted =
    mayWrite &&
    (await asking(async (prompt) => {
      say({
        en: `Write the ${plural(count, 'clear rule')} to ${CONFIG_FILE}? Terms are fixed, whatever the posts' habit.`,
        ko: `분명한 규칙 ${count}개를 ${CONFIG_FILE}에 저장할까요? 저장한 규칙은 표기 습관과 상관없이 자동으로 고칩니다.`,
      });
      let choice: Choice | undefined;
      while ((choice = await pick(prompt, [WRITE, SHOW_ALL, LATER], LATER, setup)) === SHOW_ALL)
        print(describeRules(clear, language, Infinity));
      const words = terms.flatMap(({ use, not, reason }) => [use, ...not, reason ?? use]);
      return choice === WRITE && mayPublish(site, [...words, ...keep.map(({ word }) => word)], prompt, setup);
    }));
  if (isWanted) {
    setup.edit(CONFIG_FILE, (source = '') =>
      adding(
        clear.terms,
        clear.keep.map(({ word }) => word),
      )(source),
    );
    return say({ en: `Wrote them to ${CONFIG_FILE}.`, ko: `${CONFIG_FILE}에 저장했습니다.` });
  }
  const paths = new Set([...terms, ...keep].map(({ origin }) => `./${origin.replace(/:\d+$/, '')}`));
  const step = {
    en: `To have the guide's clear rules fixed, and not only reported, put this in ${CONFIG_FILE}:`,
    ko: `가이드의 분명한 규칙을 경고에 그치지 않고 자동으로 고치려면 ${CONFIG_FILE}에 다음을 적으세요:`,
  };
  setup.leave(step, `extends: ${flowText([...site.config.extends, ...paths])}`);
}

/** Tells whether no error that the site has settled on is left to decide. */
export async function offerMending(setup: Setup, counted: Counted): Promise<boolean> {
  const standingNow = async (): Promise<Standing> =>
    standingOf(await findSite(setup.cwd), counted, setup.notify);
  const standing = await standingNow();
  if (standing.errors.length === 0) return true;
  setup.print(describeErrors(standing.errors, MOST_SHOWN, setup));
  const question = { en: 'Mend or keep each of them now?', ko: '고칠지 그대로 둘지 지금 하나씩 정할까요?' };
  if (!(await setup.confirm(question))) return false;
  await asking((prompt) => choose([], standing, counted, prompt, setup));
  const { errors } = await standingNow();
  if (errors.length < standing.errors.length) setup.wrote(CONFIG_FILE);
  return errors.length === 0;
}

/** Tells whether the matter is settled. */
export async function offerBaseline(setup: Setup): Promise<boolean> {
  const site = await findSite(setup.cwd);
  if (existsSync(join(site.root, BASELINE_FILE.path))) return true;
  // Setting up must not send the posts to a model server.
  if (!setup.canAsk || site.config.model) return false;
  const files = trackedPosts(site);
  // Learning the habit has named the posts that cannot be read, and a notice is not repeated.
  const onFailure = ({ text }: GateError): void => setup.notify(text);
  let count = 0;
  for await (const { gate } of openGates([{ site, files }], setup, true, onFailure)) {
    const posts = setup.progress({ en: 'Checking', ko: '검사 중' }, files);
    const checked = await checkFiles(gate, posts, { all: false, fix: false, review: gate.review, onFailure });
    count += checked.reduce((sum, { findings }) => sum + findings.length, 0);
  }
  if (count === 0) return true;
  const question = {
    en: `Your posts have ${plural(count, 'finding')} today. Accept them, so that CI passes and only new ones are reported?`,
    ko: `기존 글에 지적 사항이 ${count}건 있습니다. 베이스라인에 기록해 두면 CI가 통과하고, 새로 생기는 것만 지적합니다. 기록할까요?`,
  };
  if (!(await setup.confirm(question))) return false;
  await baseline.run(readArguments([]), { ...setup, cwd: site.root });
  setup.wrote('.gate/');
  return true;
}
