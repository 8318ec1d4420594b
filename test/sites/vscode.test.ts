import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findGate } from '../../editors/vscode/src/find-gate.ts';
import { npm, pack, USER_SHELL } from '../support/built-package.ts';
import { makeSite, PICKER_RULE } from '../support/site.ts';

test('npm run vsix packs the extension from a fresh clone, with the library that it needs', () => {
  const { root } = makeSite();
  const tracked = execFileSync('git', ['ls-files', 'editors', 'package.json', 'tsconfig.json'], {
    encoding: 'utf8',
  });
  for (const path of tracked.trim().split('\n')) cpSync(path, join(root, path));
  npm(['run', 'vsix'], root);

  // A zip holds its files' names as plain text.
  const packed = readFileSync(join(root, 'loanword-gate.vsix'), 'latin1');
  const { main } = JSON.parse(readFileSync('editors/vscode/package.json', 'utf8'));
  for (const path of [main, 'package.nls.ko.json', 'node_modules/vscode-languageclient/lib/node/main.js'])
    expect(packed.includes(`extension/${path}`), path).toBe(true);
  expect(packed.length).toBeLessThan(1_000_000);
});

test("the extension's command runs a gate that Yarn keeps in an archive", () => {
  const tools = makeSite({ 'package.json': '{}' });
  npm(['install', '@yarnpkg/cli-dist@4.19.0'], tools.root);
  const site = makeSite({
    'package.json': '{ "workspaces": ["내 블로그"] }',
    '내 블로그/package.json': JSON.stringify({
      devDependencies: { 'loanword-gate': `file:${pack(tools.root)}` },
    }),
    '내 블로그/.gate.yml': PICKER_RULE,
    '내 블로그/a.md': '여기서 피커를 연다.\n',
  });
  const env = {
    ...USER_SHELL,
    YARN_ENABLE_TELEMETRY: '0',
    YARN_ENABLE_IMMUTABLE_INSTALLS: '0',
    YARN_GLOBAL_FOLDER: join(tools.root, 'yarn'),
    YARN_NPM_REGISTRY_SERVER: npm(['config', 'get', 'registry'], tools.root).trim(),
  };
  expect(site.run(join(tools.root, 'node_modules/.bin/yarn'), ['install'], { env })).toMatchObject({
    status: 0,
  });

  const search = { workspaceFolder: site.root, packagePath: '', programPath: '' };
  const { cwd, args } = findGate(join(site.root, '내 블로그/a.md'), search);
  expect(site.run(process.execPath, [...args, 'check'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('피커 → picker'),
  });
});
