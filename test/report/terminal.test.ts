import { expect, test } from 'vitest';
import { formatJson } from '../../src/report/formats.ts';
import type { Report } from '../../src/report/report.ts';
import { formatText } from '../../src/report/terminal.ts';
import { gateOf, judged, type Posts } from '../support/gate.ts';
import { habitPosts } from '../support/site.ts';

const gate = gateOf(habitPosts(['loader', '메서드']));
const ENGLISH = { language: 'en', hasColor: false } as const;

async function reportOn(posts: Posts): Promise<Report> {
  const entries = [];
  for (const [path, source] of Object.entries(posts))
    for (const finding of (await judged(gate, source, { path })).findings)
      entries.push({ path, source, finding, isFixed: false });
  return { files: Object.keys(posts).length, entries, failures: [] };
}

test('no finding claims to be certain', async () => {
  const report = await reportOn({ 'a.md': '> 이 로더를 열라.\n' });
  const entries = report.entries.map((entry) => ({
    ...entry,
    finding: { ...entry.finding, probability: 1 },
  }));
  expect(formatText({ ...report, entries }, ENGLISH)).toContain('warning  로더 → loader  99%');
});

test('a word has one entry in a post, and a warning does not hide its errors', async () => {
  const report = await reportOn({
    'a.md': '> 이 로더를 열라.\n\n이 로더를 연다. 그 메소드는 로더를 닫는다.\n\n저 로더도 있다.\n',
    'b.md': '이 로더를 연다.\n',
  });
  expect(formatText(report, ENGLISH)).toMatchInlineSnapshot(`
    "a.md:1:5  warning  로더 → loader  99%
      1 │ > 이 로더를 열라.
        │      ^^^^
        = other posts write loader 16 times (8 posts), 로더 0 times
        = not auto-fixed: a quotation, a title or an outside link's text may be someone else's words

    a.md:3:3  error  로더 → loader  99%
      3 │ 이 로더를 연다. 그 메소드는 로더를 닫…
        │    ^^^^
        = other posts write loader 16 times (8 posts), 로더 0 times
        = also at 3:18, 5:3

    a.md:3:13  error  메소드 → 메서드  99%
      3 │ 이 로더를 연다. 그 메소드는 로더를 닫는다.
        │                    ^^^^^^
        = other posts write 메서드 16 times (8 posts), 메소드 0 times

    b.md:1:3  error  로더 → loader  99%
      1 │ 이 로더를 연다.
        │    ^^^^
        = other posts write loader 16 times (8 posts), 로더 0 times

    Checked 2 files: 5 errors, 1 warning. --fix mends 5.
    "
  `);
});

test('the terminal counts the places that it leaves out, and JSON lists them all', async () => {
  const report = await reportOn({ 'a.md': '이 로더를 연다.\n\n'.repeat(12) });
  expect(formatText(report, ENGLISH)).toContain(
    'also at 3:3, 5:3, 7:3, 9:3, 11:3, 13:3, 15:3, 17:3 and 3 more\n',
  );
  expect(formatText(report, { ...ENGLISH, language: 'ko' })).toContain('17:3 외 3곳\n');
  expect(JSON.parse(formatJson(report, ENGLISH)).findings).toHaveLength(12);
});

test('a long run ends with a table by term', async () => {
  const posts = Array.from({ length: 15 }, (_, index) => [`${index}.md`, '이 로더와 로더를 연다.\n']);
  const short = await reportOn(Object.fromEntries(posts));
  expect(formatText(short, ENGLISH)).not.toContain('Term');
  const long = await reportOn({ 'a.md': '이 메소드와 method다.\n', ...Object.fromEntries(posts) });
  expect(formatText(long, ENGLISH).split('\n\n').slice(-2).join('\n\n')).toMatchInlineSnapshot(`
    "  Term    Change                   Places  Posts
      loader  로더 → loader            30      15
      method  메소드, method → 메서드  2       1

    Checked 16 files: 32 errors. --fix mends 32.
    "
  `);
});
