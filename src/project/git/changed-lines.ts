import { join } from 'node:path';
import { GateError, type Message } from '../../base/message.ts';
import type { Finding } from '../../findings/types.ts';
import { git, gitAnswer } from './git.ts';
import { indexEntries } from './git-index.ts';
import type { Site } from '../site.ts';
import { gitTop } from './staged.ts';

/** Which lines of a file are new, counted from 1. */
export type ChangedLines = (file: string) => ReadonlySet<number> | 'all';

const MARKDOWN = ['md', 'mdx', 'markdown'].map((extension) => `:(icase)*.${extension}`);
/** Each of these overrides a setting that would change the patch. */
const PLAIN_PATCH = [
  ...'--unified=0 --inter-hunk-context=0 --text --no-textconv --no-ext-diff --no-color'.split(' '),
  ...'--find-renames --ignore-cr-at-eol --no-prefix --diff-algorithm=histogram'.split(' '),
];
const HUNK = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/;
const ESCAPES: Readonly<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

/** From a patch read as Latin-1, where a character is a byte. */
function unquoted(name: string): string {
  const bytes = name.startsWith('"')
    ? name
        .slice(1, -1)
        .replace(/\\(?:([0-7]{3})|(.))/g, (_, octal?: string, letter: string = '') =>
          String.fromCharCode(octal ? parseInt(octal, 8) : (ESCAPES[letter] ?? letter.charCodeAt(0))),
        )
    : name;
  return Buffer.from(bytes, 'latin1').toString();
}

function addedLines(patch: string): Map<string, Set<number>> {
  const added = new Map<string, Set<number>>();
  for (const section of patch.split('\ndiff --git ')) {
    const lines = section.split('\n');
    const name = lines.find((line) => line.startsWith('+++ '))?.slice(4);
    if (name === undefined) continue;
    const numbers = new Set<number>();
    for (const line of lines) {
      const [, first, count = 1] = HUNK.exec(line) ?? [];
      if (first !== undefined)
        for (let step = 0; step < Number(count); step++) numbers.add(Number(first) + step);
    }
    added.set(unquoted(name.replace(/\t$/, '')), numbers);
  }
  return added;
}

/** Where this branch left `ref`, so that later commits there do not count as changes here. */
function baseOf(top: string, ref: string, notify: (notice: Message) => void): string {
  const isShallow = (): boolean => gitAnswer(top, ['rev-parse', '--is-shallow-repository']) === 'true';
  const commit = ref.startsWith('-')
    ? undefined
    : gitAnswer(top, ['rev-parse', '--quiet', '--verify', `${ref}^{commit}`]);
  if (commit === undefined) {
    throw new GateError(
      isShallow()
        ? {
            en: `--since: this shallow clone lacks ${ref}. Fetch it (git fetch --unshallow, or fetch-depth: 0 in actions/checkout)`,
            ko: `--since: 얕은 클론이라 ${ref} 커밋이 없습니다. 먼저 가져와 주세요(git fetch --unshallow, actions/checkout에서는 fetch-depth: 0)`,
          }
        : { en: `--since: git knows no commit ${ref}`, ko: `--since: git에 없는 커밋입니다: ${ref}` },
    );
  }
  const base = gitAnswer(top, ['merge-base', commit, 'HEAD']);
  if (base === undefined && isShallow()) {
    notify({
      en: `--since: this shallow clone lacks the point where HEAD left ${ref}, so every line that differs from it counts`,
      ko: `--since: 얕은 클론이라 ${ref}에서 갈라진 지점을 알 수 없어, 그 커밋과 다른 줄을 모두 검사합니다`,
    });
  }
  return base ?? commit;
}

/** Every line of a file that git does not track is new. */
export function linesChangedSince(site: Site, ref: string, notify: (notice: Message) => void): ChangedLines {
  const top = gitTop(site.cwd, '--since');
  const compared = [...(site.index ? ['--cached'] : []), baseOf(top, ref, notify)];
  const patch = git(top, ['diff', ...PLAIN_PATCH, ...compared, '--', ...MARKDOWN]).toString('latin1');
  const added = addedLines(patch);
  const tracked = new Map(
    (site.index?.entries ?? indexEntries(top)).map(({ name }) => [join(top, name).normalize('NFC'), name]),
  );
  return (file) => {
    const name = tracked.get(file.normalize('NFC'));
    return name === undefined ? 'all' : (added.get(name) ?? new Set());
  };
}

/** Git ends a line at LF alone, while a finding's own line number also counts a lone CR. */
export function onLines(lines: ReadonlySet<number>, source: string, findings: readonly Finding[]): Finding[] {
  let line = 1;
  let lineEnd = source.indexOf('\n');
  return findings.filter(({ start }) => {
    for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = source.indexOf('\n', lineEnd + 1);
    return lines.has(line);
  });
}
