import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type GateError, plural } from '../../base/message.ts';
import { checkFiles } from '../../check.ts';
import { BASELINE_FILE } from '../../project/baseline-file.ts';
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
      ko: `지금 있는 글에서 ${count}곳을 찾았습니다. 이것은 그대로 두고 앞으로 생기는 것만 알려 드릴까요? 그러면 CI도 바로 통과합니다.`,
    };
    if (await confirm(question, true)) {
      await baseline.run(readArguments([]), { ...context, cwd: site.root });
      return setup.wrote('.gate/');
    }
  }
  leave(
    {
      en: 'On an old blog, accept what it finds today, so that CI passes and only new findings are reported:',
      ko: '예전 글은 그대로 두고 새로 생기는 것만 지적받으려면(CI도 바로 통과합니다):',
    },
    gateCommand('baseline'),
  );
}
