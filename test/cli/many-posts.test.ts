import { expect, test } from 'vitest';
import { makeSite } from '../support/site.ts';

test('a site that is read ahead on other cores has the findings and failures of its halves', () => {
  const filler = `\`\`\`\n${'x = 1\n'.repeat(300)}\`\`\`\n`;
  const post = (number: number) =>
    `## 메세지 ${number} {#id}\n\n이 ${number % 50 ? 'loader' : '로더'}는 설정 파일을 읽는다.\n\n${filler}`;
  const site = makeSite({
    ...Object.fromEntries(
      Array.from({ length: 520 }, (_, at) => [`${at % 2 ? 'a' : 'b'}/${at}.md`, post(at)]),
    ),
    'a/broken.mdx': '한글 {',
    '.gate.yml': 'terms: [{ use: 메시지, not: [메세지] }]',
    'hugo.toml': '',
  });
  site.gate(['learn']);
  expect(site.read('.gate/habit.json')).toContain('loader');
  const reportOn = (...paths: string[]) =>
    JSON.parse(site.gate(['check', '--format', 'json', ...paths]).stdout);
  const [whole, first, second] = [reportOn(), reportOn('a'), reportOn('b')];
  expect(whole.findings.filter(({ action }) => action === 'fix').length).toBeGreaterThan(520);
  expect(whole.findings).toEqual([...first.findings, ...second.findings]);
  expect(whole.failures).toEqual(first.failures);
  expect(whole.failures).toHaveLength(1);
});
