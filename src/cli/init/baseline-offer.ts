import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type GateError, plural } from '../../base/message.ts';
import { BASELINE_FILE } from '../../project/baseline-file.ts';
import { checkFiles } from '../../project/check-files.ts';
import { trackedPosts } from '../../project/post-files.ts';
import type { Site } from '../../project/site.ts';
import { readArguments } from '../arguments.ts';
import { command as baseline } from '../baseline.ts';
import { openGates } from '../check/scope.ts';
import type { Context } from '../command.ts';
import type { Setup } from './setup.ts';

async function countFindings(site: Site, context: Context): Promise<number> {
  const files = trackedPosts(site);
  // Learning the habit has named the posts that cannot be read, and a notice is not repeated.
  const onFailure = ({ text }: GateError): void => context.notify(text);
  let count = 0;
  for await (const { gate } of openGates([{ site, files }], context, true, onFailure)) {
    const posts = context.progress({ en: 'Checking', ko: '검사 중' }, files);
    const checked = await checkFiles(gate, posts, { all: false, fix: false, review: gate.review, onFailure });
    count += checked.reduce((sum, { findings }) => sum + findings.length, 0);
  }
  return count;
}

/** A baseline hides findings, so it is written only when someone says yes. */
export async function offerBaseline(setup: Setup, context: Context): Promise<void> {
  const { site, canAsk, confirm, leave, gateCommand } = setup;
  if (existsSync(join(site.root, BASELINE_FILE.path))) return;
  // Setting up must not send the posts to a model server.
  if (canAsk && !site.config.model) {
    const count = await countFindings(site, context);
    if (count === 0) return;
    const question = {
      en: `Your posts have ${plural(count, 'finding')} today. Accept them, so that CI passes and only new ones are reported?`,
      ko: `기존 글에 지적 사항이 ${count}건 있습니다. 베이스라인에 기록해 두면 CI가 통과하고, 새로 생기는 것만 지적합니다. 기록할까요?`,
    };
    if (await confirm(question, true)) {
      await baseline.run(readArguments([]), { ...context, cwd: site.root });
      return setup.wrote('.gate/');
    }
  }
  leave(
    {
      en: 'On an old blog, accept what it finds today, so that CI passes and only new findings are reported:',
      ko: '기존 글은 그대로 두고 CI를 통과시키려면 베이스라인을 만드세요. 새로 생기는 것만 지적합니다:',
    },
    gateCommand('baseline'),
  );
}
