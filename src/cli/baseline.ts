import { type GateError, plural } from '../base/message.ts';
import { type Accepted, acceptedOf, sizeOf } from '../findings/baseline/baseline.ts';
import { BASELINE_FILE, loadBaseline } from '../project/baseline-file.ts';
import { checkFiles } from '../check.ts';
import { findSite, isOutside } from '../project/site.ts';
import { selectPosts } from '../project/post-files.ts';
import { readStored, writeStored } from '../project/stored-file.ts';
import { gateFor } from './check/gate.ts';
import type { Arguments, Command, Context, ExitStatus } from './command.ts';

async function run(args: Arguments, context: Context): Promise<ExitStatus> {
  const site = await findSite(context.cwd);
  const [shouldPrune, isPartial] = [args.flag('prune'), args.positionals.length > 0];
  const { files, failures } = selectPosts(site, args.positionals);
  const gate = await gateFor(site, files, context, { ignoresBaseline: true });
  const withoutAccepted = shouldPrune ? loadBaseline(site, gate) : undefined;

  let hasFailed = false;
  const onFailure = ({ text }: GateError): void => {
    hasFailed = true;
    context.notify(text);
  };
  failures.forEach(onFailure);
  const inSite = files.filter(({ path }) => !isOutside(path));
  const checked = await checkFiles(gate, context.progress({ en: 'Checking', ko: '검사 중' }, inSite), {
    all: false,
    fix: false,
    review(post, findings) {
      const unaccepted = new Set(withoutAccepted?.(post, findings));
      return findings.filter((finding) => !unaccepted.has(finding));
    },
    onFailure,
  });

  // A whole new baseline needs nothing of the old one, which may be damaged.
  const earlier = shouldPrune || isPartial || hasFailed ? readStored(site, BASELINE_FILE) : undefined;
  const selected = new Set(inSite.map(({ path }) => path));
  const posts = new Map<string, Accepted>(
    Object.entries(earlier?.posts ?? {}).filter(([path]) => isPartial || selected.has(path)),
  );
  for (const { file, findings } of checked) {
    if (findings.length > 0) posts.set(file.path, acceptedOf(findings));
    else posts.delete(file.path);
  }
  const baseline = { posts: Object.fromEntries([...posts].sort(([a], [b]) => (a < b ? -1 : 1))) };
  if (!shouldPrune || earlier !== undefined) await writeStored(site, BASELINE_FILE, baseline);

  const size = sizeOf(baseline);
  const dropped = Math.max(0, (earlier ? sizeOf(earlier) : 0) - size);
  const summary = shouldPrune
    ? {
        en: `Dropped ${plural(dropped, 'finding')} from ${BASELINE_FILE.path}; ${size} left.\n`,
        ko: `${BASELINE_FILE.path}에서 사라진 지적 ${dropped}건을 뺐습니다. ${size}건이 남았습니다.\n`,
      }
    : {
        en: `Accepted ${plural(size, 'finding')} in ${plural(posts.size, 'post')}. Commit ${BASELINE_FILE.path}.\n`,
        ko: `글 ${posts.size}편의 지적 ${size}건을 그대로 두기로 했습니다. ${BASELINE_FILE.path} 파일을 커밋하세요.\n`,
      };
  context.print(summary[context.language]);
  return hasFailed ? 2 : 0;
}

export const command: Command = {
  options: { prune: { type: 'boolean' } },
  takesPositionals: true,
  help: {
    en: `Usage: gate baseline [paths] [--prune]

Accepts today's findings in .gate/baseline.json. They are no longer reported or fixed, even when their
paragraph moves; a new use of the same word is. With paths, other posts' entries stay as they are.

  --prune                 Drop the entries whose finding is gone, and accept nothing new`,
    ko: `사용법: gate baseline [경로] [--prune]

지금 있는 지적을 .gate/baseline.json에 기록합니다. 기록한 곳은 문단을 옮겨도 다시 지적하거나 고치지 않고,
같은 낱말을 새로 쓴 곳만 지적합니다. 경로를 주면 다른 글의 기록은 그대로 둡니다.

  --prune                 사라진 지적만 기록에서 빼고, 새 지적은 넣지 않음`,
  },
  run,
};
