import { join } from 'node:path';
import { type GateError, type Message, plural } from '../base/message.ts';
import type { Gate } from '../check.ts';
import { acceptedOf, type AcceptedUse } from '../findings/baseline/baseline.ts';
import { BASELINE_FILE, loadBaseline, readBaseline, writeBaseline } from '../project/baseline-file.ts';
import { checkFiles } from '../project/check-files.ts';
import { editFile } from '../project/edit-file.ts';
import { trackingTest } from '../project/git/git-index.ts';
import { isWithin, realPath } from '../project/paths.ts';
import { selectPosts, siteFailure, type SitePosts } from '../project/selection.ts';
import { aboutSite, postAt, type Site } from '../project/site.ts';
import { printable } from '../report/printable.ts';
import { openGates, tellOfSelection } from './check/scope.ts';
import type { Arguments, Command, Context, ExitStatus } from './command.ts';

const ATTRIBUTES_FILE = '.gate/.gitattributes';

/** Has git merge two baselines line by line, unless the site has said otherwise. Tells whether that is new. */
function setMergeRule({ root, isInGit }: Site): boolean {
  const withRule = (source = ''): string =>
    source.includes('baseline.json') ? source : `baseline.json merge=union\n${source}`;
  return isInGit && editFile(root, ATTRIBUTES_FILE, withRule);
}

/** Writes one site's baseline, and sums that up. A site elsewhere that has nothing to accept gets no file. */
async function accept(
  { site, files, gate }: SitePosts & { readonly gate: Gate },
  absent: readonly string[],
  args: Arguments,
  context: Context,
  onFailure: (failure: GateError) => void,
): Promise<Message | undefined> {
  const [shouldPrune, isPartial] = [args.flag('prune'), args.positionals.length > 0];
  const withoutAccepted = shouldPrune ? loadBaseline(site, gate) : undefined;
  const checked = await checkFiles(gate, context.progress({ en: 'Checking', ko: '검사 중' }, files), {
    all: false,
    fix: false,
    review(post, findings) {
      const unaccepted = new Set(withoutAccepted?.(post, findings));
      return findings.filter((finding) => !unaccepted.has(finding));
    },
    onFailure,
  });

  const isElsewhere = !isWithin(site.root, site.cwd);
  const selected = new Set(files.map(({ path }) => path));
  const renewed = new Set(checked.map(({ file }) => file.path));
  const isOutOfSight = (path: string): boolean =>
    selected.has(path) ||
    absent.some((folder) => isWithin(join(site.cwd, folder), join(site.root, path))) ||
    (isElsewhere && postAt(site, path) !== undefined);
  // A whole new baseline needs nothing of the old one, which may be damaged.
  const isWhole =
    !shouldPrune && !isPartial && !isElsewhere && absent.length === 0 && renewed.size === selected.size;
  const earlier = isWhole ? undefined : readBaseline(site);
  const found: AcceptedUse[] = [
    ...(earlier ?? []).filter(({ path }) => !renewed.has(path) && (isPartial || isOutOfSight(path))),
    ...checked.flatMap(({ file, findings }) => acceptedOf(file.path, findings)),
  ];

  // The file is committed, so it must not give away a draft.
  const isTracked = trackingTest();
  const paths = new Set(found.map(({ path }) => path));
  for (const path of paths) {
    const file = postAt(site, path);
    if (file === undefined || isTracked(file) !== false) continue;
    paths.delete(path);
    context.notify(
      aboutSite(site, {
        en: `${path}: not accepted, as git does not track it. Run git add on it first`,
        ko: `${path}: git이 추적하지 않는 파일이라 베이스라인에 넣지 않았습니다. 먼저 git add로 추가하세요`,
      }),
    );
  }
  const accepted = found.filter(({ path }) => paths.has(path));
  const { length } = accepted;
  const isWritten = length > 0 || earlier !== undefined || !(shouldPrune || isElsewhere);
  if (isWritten) await writeBaseline(site, accepted);
  else if (isElsewhere) return undefined;
  const toCommit = [BASELINE_FILE.path, ...(isWritten && setMergeRule(site) ? [ATTRIBUTES_FILE] : [])].join(
    ', ',
  );

  const dropped = Math.max(0, (earlier?.length ?? 0) - length);
  return shouldPrune
    ? {
        en: `Dropped ${plural(dropped, 'finding')} from ${BASELINE_FILE.path}; ${length} left.`,
        ko: `${BASELINE_FILE.path}에서 해결된 지적 사항 ${dropped}건을 지웠습니다. ${length}건이 남았습니다.`,
      }
    : {
        en: `Accepted ${plural(length, 'finding')} in ${plural(paths.size, 'post')}. Commit ${toCommit}.`,
        ko: `글 ${paths.size}편의 지적 사항 ${length}건을 베이스라인에 기록했습니다. ${toCommit} 파일을 커밋하세요.`,
      };
}

async function run(args: Arguments, context: Context): Promise<ExitStatus> {
  let hasFailed = false;
  const onFailure = ({ text }: GateError): void => {
    hasFailed = true;
    context.notify(text);
  };
  const selection = await selectPosts(realPath(context.cwd), args.positionals);
  tellOfSelection(selection, context, onFailure);
  // Inner sites go first, to take over their entries before an outer one drops them.
  for await (const posts of openGates(selection.sites.toReversed(), context, true, onFailure)) {
    const summary = await accept(posts, selection.absent, args, context, onFailure).catch((error: unknown) =>
      onFailure(siteFailure(posts.site, error)),
    );
    if (summary) context.print(`${printable(aboutSite(posts.site, summary)[context.language])}\n`);
  }
  return hasFailed ? 2 : 0;
}

export const command: Command = {
  options: { prune: { type: 'boolean' } },
  takesPositionals: true,
  help: {
    en: `Usage: gate baseline [paths] [--prune]

Accepts today's findings in .gate/baseline.json. They are no longer reported or fixed, even when their
paragraph moves; a new use of the same word is. With paths, other posts' entries stay as they are.
Posts that git does not track are left out.

  --prune                 Drop the entries whose finding is gone, and accept nothing new`,
    ko: `사용법: gate baseline [경로] [--prune]

현재 지적 사항을 베이스라인(.gate/baseline.json)에 기록합니다.
기록한 곳은 문단을 옮겨도 다시 지적하거나 고치지 않고, 같은 단어를 새로 쓴 곳만 지적합니다.
경로를 지정하면 다른 글의 기록은 그대로 둡니다. git이 추적하지 않는 글은 기록하지 않습니다.

  --prune                 해결된 항목만 지우고 새 항목은 추가하지 않음`,
  },
  run,
};
