import { describe, expect, test } from 'vitest';
import { offerBaseline } from '../../../src/cli/init/offers.ts';
import { installLefthook } from '../../../src/cli/init/packages.ts';
import { PICKER_RULE } from '../../support/site.ts';
import { setupWith } from './setup.ts';

const manifestWith = (spec: string) => JSON.stringify({ devDependencies: { 'loanword-gate': spec } });

describe('lefthook', () => {
  const PNPM_ADD = 'add --ignore-workspace-root-check -D lefthook';

  test.each([
    ['npm 12.0.0', 'package-lock.json', 'i -D lefthook', { allowScripts: { lefthook: true } }],
    ['pnpm 12.0.0', 'pnpm-lock.yaml', `${PNPM_ADD} --allow-build=lefthook`, {}],
    ['pnpm 10.4.0', 'pnpm-lock.yaml', `${PNPM_ADD} --allow-build=lefthook`, {}],
    ['pnpm 10.3.0', 'pnpm-lock.yaml', PNPM_ADD, { pnpm: { onlyBuiltDependencies: ['lefthook'] } }],
    ['pnpm 9.15.0', 'pnpm-lock.yaml', PNPM_ADD, {}],
    ['yarn 4.19.0', 'yarn.lock', 'add -D lefthook', { dependenciesMeta: { lefthook: { built: true } } }],
    ['yarn 1.22.22', 'yarn.lock', PNPM_ADD, {}],
    ['bun 1.5.0', 'bun.lock', 'add -D lefthook', {}],
  ])('%s adds it to the site, and approves its script at the root', async (manager, lock, call, root) => {
    const site = await setupWith(
      manager,
      { 'package.json': '{}', [lock]: '', 'web/package.json': '{}' },
      'web',
    );
    expect(installLefthook(site.setup, site.packages)).toBe(true);
    expect([site.calls(), JSON.parse(site.read('package.json'))]).toEqual([[`skip: ${call}`], root]);
  });

  test("joins bun's list of trusted packages, and the file keeps its form", async () => {
    const manifest = (list: string) => `\uFEFF{\r\n\t"trustedDependencies": [\r\n\t\t${list}\r\n\t]\r\n}\r\n`;
    const site = await setupWith('bun 1.5.0', { 'package.json': manifest('"sharp"'), 'bun.lock': '' });
    installLefthook(site.setup, site.packages);
    expect(site.read('package.json')).toBe(manifest('"sharp",\r\n\t\t"lefthook"'));
  });

  test('keeps the version that a site has chosen, and its refusal of the script', async () => {
    const manifest = '{ "devDependencies": { "lefthook": "1.13.0" }, "allowScripts": { "lefthook": false } }';
    const site = await setupWith('npm 12.0.0', { 'package.json': manifest, 'package-lock.json': '' });
    installLefthook(site.setup, site.packages);
    expect([site.calls(), site.read('package.json')]).toEqual([['skip: i'], manifest]);
    expect(site.steps).toEqual([expect.stringContaining('allowScripts.lefthook')]);
  });

  test('leaves a broken package.json as it is, and names it', async () => {
    const site = await setupWith('npm 12.0.0', { 'package.json': '{ "name": }', 'package-lock.json': '' });
    expect(() => installLefthook(site.setup, site.packages)).toThrow('package.json: not valid JSON');
    expect([site.calls(), site.read('package.json')]).toEqual([[], '{ "name": }']);
  });

  test.each([
    ['github:owner/loanword-gate', 'allow-git=root\n'],
    ['git+https://example.com/loanword-gate.git#main', 'allow-git=root\n'],
    ['file:vendor/loanword-gate-0.3.0.tgz', undefined],
  ])('lets npm 12 install the gate from %s', async (spec, npmrc) => {
    const site = await setupWith('npm 11.0.0', {
      'package.json': manifestWith(spec),
      'package-lock.json': '',
    });
    installLefthook(site.setup, site.packages);
    expect(site.read('.npmrc')).toBe(npmrc);
  });
});

test.each([
  ['피커를 연다.\n', true, 1, 0],
  ['피커를 연다.\n', false, 1, 1],
  ['글을 연다.\n', true, 0, 0],
])('the baseline for %j, if the answer is %s', async (post, answer, asked, status) => {
  const site = await setupWith('npm 12.0.0', { '.gate.yml': PICKER_RULE, 'a.md': post });
  const questions: string[] = [];
  const confirm = async ({ en }) => questions.push(en) > 0 && answer;
  const isSettled = await offerBaseline({ ...site.setup, confirm });
  expect(questions).toEqual(Array(asked).fill(expect.stringContaining('1 finding today')));
  expect([site.gate(['check']).status, isSettled]).toEqual([status, answer]);
});
