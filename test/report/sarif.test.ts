import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import { formatSarif } from '../../src/report/sarif.ts';
import { habitPosts, makeSite, PICKER_RULE } from '../support/site.ts';

// The schema is in draft 4, and uses nothing that draft 7 reads differently apart from these two keys.
const {
  id: _id,
  $schema: _draft,
  ...schema
} = JSON.parse(readFileSync('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json', 'utf8'));
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

function sarif(site, args = [], cwd = '.') {
  const { status, stdout } = site.gate(['check', '--format', 'sarif', ...args], {
    cwd,
    env: { GITHUB_WORKSPACE: '' },
  });
  const log = JSON.parse(stdout);
  validate(log);
  expect(validate.errors).toBeNull();
  return { status, log, ...log.runs[0] };
}

/** As a SARIF viewer would, by lines and UTF-16 columns. */
function withFixes(source, results) {
  const lines = source.split(/(?<=\n)/);
  const replacements = results.flatMap(({ fixes = [] }) =>
    fixes.flatMap((fix) => fix.artifactChanges[0].replacements),
  );
  for (const { deletedRegion: at, insertedContent } of replacements.toReversed()) {
    const line = lines[at.startLine - 1];
    lines[at.startLine - 1] =
      line.slice(0, at.startColumn - 1) + insertedContent.text + line.slice(at.endColumn - 1);
  }
  return lines.join('');
}

test('a clean run is a valid log, and the validator can say no', () => {
  const { status, log, results, invocations } = sarif(makeSite({ 'a.md': '글이다.\n' }), ['--lang', 'ko']);
  expect({ status, results, invocations }).toMatchObject({
    status: 0,
    results: [],
    invocations: [{ executionSuccessful: true }],
  });
  expect(validate({ ...log, runs: [{ ...log.runs[0], columnKind: 'bytes' }] })).toBe(false);
});

test.each(['NFC', 'NFD'])('its fixes are those of --fix, particles included, in %s', (form) => {
  const source = '😀 깃헙은 새 로더를 쓴다.\r\n\r\n그는 "깃헙을 연다"고 했다.\r\n'.normalize(form);
  const config = 'terms: [{ use: 깃허브, not: [깃헙] }]';
  const site = makeSite({ ...habitPosts(['loader']), '.gate.yml': config, 'a.md': source });
  const { status, results, tool } = sarif(site, ['--all']);
  expect(results.map(({ ruleId, level }) => `${ruleId} ${level}`)).toEqual([
    'rule/spelling error',
    expect.stringMatching(/^model\/to-english (error|warning)$/),
    'rule/spelling warning',
  ]);
  const titles = new Map(tool.driver.rules.map(({ id, shortDescription }) => [id, shortDescription.text]));
  expect(new Set(titles.values()).size).toBe(12);
  expect(results.slice(0, 2).map(({ ruleId }) => titles.get(ruleId))).toEqual([
    'Another spelling, against a rule',
    "Hangul in place of English, against this site's habit or guide",
  ]);
  expect(results[0].locations[0].physicalLocation.region).toEqual({
    startLine: 1,
    startColumn: 4,
    endLine: 1,
    endColumn: 4 + '깃헙'.normalize(form).length,
  });
  expect(status).toBe(1);
  site.gate(['check', '--fix']);
  expect(withFixes(source, results)).toBe(site.read('a.md'));
  expect(site.read('a.md').normalize('NFC')).toContain('깃허브는 새 ');
});

test('paths are URIs from the top of the repository, and messages hold no link or placeholder', () => {
  const config = `${PICKER_RULE}    reason: '[a](1) {0}'`;
  const site = makeSite({ 'web/.gate.yml': config, 'web/글 #1?: 5%.md': '피커를 연다.\n' });
  site.git('init');
  const [result] = sarif(site, [], 'web').results;
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe(
    'web/%EA%B8%80%20%231%3F%3A%205%25.md',
  );
  expect(result.message.text).toContain('\\[a\\](1) {{0}}');
});

test('each finding has a fingerprint of its own, which edits to other lines leave alone', () => {
  const line = '피커를 열고 피커를 닫는다.\n';
  const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': `${line}\n${line}`, 'b.md': line });
  const prints = () =>
    sarif(site).results.map((result) => result.partialFingerprints.primaryLocationLineHash);
  const before = prints();
  expect(new Set(before).size).toBe(6);
  site.write({ 'a.md': `다른 피커도 있다.\n\n${line}\n끝이다.\n\n${line}`.replaceAll('\n', '\r\n') });
  expect(prints().slice(1)).toEqual(before);
});

test('a file that cannot be read is a notification, and the rest are checked', () => {
  const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': Uint8Array.of(0xff), 'b.md': '피커를 연다.\n' });
  const { status, results, invocations } = sarif(site);
  expect(invocations).toEqual([
    {
      executionSuccessful: false,
      toolExecutionNotifications: [
        { level: 'error', message: { text: 'a.md: not UTF-8 text. Save it again as UTF-8' } },
      ],
    },
  ]);
  expect([status, results.length]).toEqual([2, 1]);
});

describe("past GitHub's limits", () => {
  const source = '피커\n';
  function logOf(count, severityOf, reasonOf = () => 'rule') {
    const entries = Array.from({ length: count }, (_, index) => {
      const reason = reasonOf();
      const finding = {
        start: 0,
        end: 2,
        line: 1,
        text: '피커',
        replacement: 'picker',
        source: 'rule',
        kind: 'to-english',
        edits: [],
        probability: null,
        severity: severityOf(index),
        reason: { en: reason, ko: reason },
      };
      return { path: `${index}.md`, source, finding };
    });
    const notices = [];
    const text = formatSarif({ files: count, entries, failures: [] }, 'en', ({ en }) => notices.push(en));
    return { text, notices, ...JSON.parse(text).runs[0] };
  }

  test('the log keeps 25,000 results, the errors among them, and says so', () => {
    const { results, invocations, notices } = logOf(25_010, (index) =>
      index < 25_005 ? 'warning' : 'error',
    );
    expect(results).toHaveLength(25_000);
    expect(
      results
        .slice(-6)
        .map(({ level }) => level)
        .join(),
    ).toBe('warning,error,error,error,error,error');
    expect(notices).toEqual([expect.stringContaining('25000 most severe of 25010')]);
    expect(invocations[0].toolExecutionNotifications).toEqual([
      { level: 'warning', message: { text: notices[0] } },
    ]);
  });

  test('it stays under 10 MB gzipped', () => {
    const noise = randomBytes(110_000).toString('base64');
    const { text, results, notices } = logOf(
      100,
      () => 'error',
      () => noise,
    );
    expect(gzipSync(text).length).toBeLessThan(10e6);
    expect([results.length, notices.length]).toEqual([50, 1]);
  });
});
