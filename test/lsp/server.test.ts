import { once } from 'node:events';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import * as lsp from 'vscode-languageserver-protocol/node';
import { faults, startMock } from '../remote/mock.ts';
import { habitPosts, PICKER_RULE } from '../support/site.ts';
import { at, eventually, RULED, startEditor } from './editor.ts';

test('gives the findings of the command', async () => {
  const text = '# 피커\n\n날짜는 피커로 고른다. 그는 "피커"라고 했다.\n\n이 로더는 설정 파일을 읽는다.\n';
  const { site, open } = await startEditor({ ...RULED, ...habitPosts(['loader'], 15), '글/새 글.md': text });
  const diagnostics = await open('글/새 글.md', text).diagnostics();
  expect(diagnostics).toHaveLength(4);
  expect(
    diagnostics.map(({ range: { start }, severity, message }) => [
      start.line + 1,
      start.character + 1,
      severity,
      message,
    ]),
  ).toEqual(
    site
      .findings(['글'])
      .map((each) => [
        each.line,
        each.column,
        each.severity === 'error' ? 1 : 2,
        `${each.text} → ${each.replacement}: ${each.reason}`,
      ]),
  );
});

test.each([
  ['a BOM', '\uFEFF이 피커를 쓴다.\n', [0, 3, 0, 5], '\uFEFF이 picker를 쓴다.\n'],
  ['CRLF and an emoji', '가\r\n\r\n😀 피커를 쓴다.\r\n', [2, 3, 2, 5], '가\r\n\r\n😀 picker를 쓴다.\r\n'],
  ['decomposed Hangul', '이 피커다.'.normalize('NFD'), [0, 3, 0, 7], '이 picker다.'.normalize('NFD')],
  ['a particle', '이 쓰레드풀은 크다.', [0, 2, 0, 6], '이 작업자는 크다.'],
])('places and fixes a finding with %s', async (_, text, [a, b, c, d], fixed) => {
  const { open } = await startEditor({ '.gate.yml': `${PICKER_RULE}  - { use: 작업자, not: 쓰레드풀 }\n` });
  const post = open('new/folder/a.md', text);
  const [{ range }] = (await post.diagnostics()) as [lsp.Diagnostic];
  expect(range).toEqual(lsp.Range.create(a!, b!, c!, d!));
  expect(post.applied((await post.actions(range))[0]!)).toBe(fixed);
});

test('checks once typing pauses, and answers requests from the newest text', async () => {
  const { open } = await startEditor(RULED);
  const post = open('a.md', '피커를 쓴다.\n');
  await post.diagnostics();
  for (let count = 0; count < 30; count++) post.type('가\n');
  expect((await post.hover(30, 0))?.range).toEqual(lsp.Range.create(30, 0, 30, 2));
  expect(await post.hover(0, 0)).toBeNull();
  expect(post.history().at(-1)?.version).toBe(31);
  expect(post.history().length).toBeLessThan(31);
});

test.each([
  ['plaintext', '피커 → picker\n'],
  ['markdown', '````text\n피커 → picker\n'],
] as const)('keeps a reason as text in a %s hover', async (kind, start) => {
  const reason = '[눌러 보세요](x.md) ``` <b>';
  const { open } = await startEditor(
    { '.gate.yml': `${PICKER_RULE}    reason: '${reason}'\n` },
    { capabilities: { textDocument: { hover: { contentFormat: [kind] } } } },
  );
  const contents = (await open('a.md', '피커를 쓴다.').hover(0, 1))!.contents as lsp.MarkupContent;
  expect(contents.kind).toBe(kind);
  expect(contents.value.slice(0, start.length)).toBe(start);
  expect(contents.value).toContain(reason);
});

test('offers no edit that could do damage, and fixes all only where that is safe', async () => {
  const { open } = await startEditor(RULED);
  const post = open('a.md', '# 피커\n\n이 피커는 "피커"다.\n');
  expect((await post.actions(at(0, 2), ['quickfix'])).map(({ title }) => title)).toEqual([
    'Ignore in this post (3): 피커',
    'Always keep: 피커',
  ]);
  expect((await post.actions(at(2, 8)))[0]).toMatchObject({
    title: 'Fix: 피커 → picker',
    isPreferred: false,
  });
  expect(await post.actions(at(1, 0))).toEqual([]);
  expect((await post.actions(at(1, 0), ['source.fixAll'])).map(post.applied)).toEqual([
    '# 피커\n\n이 picker는 "피커"다.\n',
  ]);
});

test('ties an edit to its version, and speaks the language of the editor', async () => {
  const capabilities = { workspace: { workspaceEdit: { documentChanges: true } } };
  const post = (await startEditor(RULED, { capabilities, locale: 'ko-KR' })).open('a.md', '피커를 쓴다.');
  expect((await post.actions(at(0, 0)))[0]).toMatchObject({
    title: '고치기: 피커 → picker',
    edit: { documentChanges: [{ textDocument: { uri: post.uri, version: 1 } }] },
  });
});

test('"always keep" edits the config, clears every open post, and says which rule it lifts until that is undone', async () => {
  const { site, open, connection, questions, messages } = await startEditor(RULED);
  const posts = [open('a.md', '피커를 쓴다.'), open('b.md', '피커도 쓴다.')];
  for (const post of posts) await post.shows('피커 → picker');
  const { command } = (await posts[0]!.actions(at(0, 0))).find((action) => action.command)!;
  await connection.sendRequest(lsp.ExecuteCommandRequest.type, command!);
  expect(site.read('.gate.yml')).toBe(
    '# 우리 규칙\nterms:\n  # - use: picker\n  #   not: [피커]\nkeep: [피커]\n',
  );
  for (const post of posts) await post.shows();
  expect(questions[0].message).toContain('lifts the rule 피커 → picker (.gate.yml:3)');
  questions[0].accept();
  await eventually(() => expect(site.read('.gate.yml')).toBe(RULED['.gate.yml']));

  await connection.sendRequest(lsp.ExecuteCommandRequest.type, command!);
  site.write({ '.gate.yml': 'keep: [고친 것]\n' });
  questions[1].accept();
  await eventually(() => expect(messages).toEqual([expect.stringContaining('changed meanwhile')]));
  expect(site.read('.gate.yml')).toBe('keep: [고친 것]\n');
});

test('"always keep" adds to the unsaved text of the config, and leaves the file alone', async () => {
  const { site, open, run, edits, questions } = await startEditor({ '.gate.yml': 'keep: [가]\n' });
  open('.gate.yml', 'keep: [가, 나]\n');
  await run('alwaysKeep', open('a.md', '메세지를 쓴다.').uri, '메세지');
  expect(edits).toEqual([{ range: lsp.Range.create(0, 0, 1, 0), newText: 'keep: [가, 나, 메세지]\n' }]);
  expect(site.read('.gate.yml')).toBe('keep: [가]\n');
  expect(questions[0].message).toContain('save it');

  // Undo takes away only a config that it made, and not one that the writer has saved since.
  site.write({ 'new/a.md': '' });
  site.git('init', 'new');
  const config = open('new/.gate.yml', 'keep: [가]\n');
  await run('alwaysKeep', open('new/a.md', '').uri, '메세지');
  site.write({ 'new/.gate.yml': edits[1].newText });
  await config.close();
  questions[1].accept();
  await eventually(() => expect(site.read('new/.gate.yml')).toBe('keep: [가]\n'));
});

test('"always keep" does not take a config that the editor has yet to reload for unsaved text', async () => {
  const { site, open, run, edits } = await startEditor({ '.gate.yml': 'keep: [가]\n' });
  const { uri } = open('.gate.yml', 'keep: [가]\n');
  for (const word of ['나', '다']) await run('alwaysKeep', uri, word);
  expect([site.read('.gate.yml'), edits]).toEqual(['keep: [가, 나, 다]\n', []]);
});

test('ignoring a phrase spares its words, a title tells of all that goes, and a fix heeds the newest config', async () => {
  const { site, open } = await startEditor({
    '.gate.yml': 'terms: [{ use: call stack, not: 콜 스택 }, { use: stack, not: 스택 }]\n',
  });
  const post = open('a.md', '콜 스택을 본다. 그 스택은 깊다. 이 콜 스택은 얕다.\n\n콜 스택이다.\n');
  const actions = (await post.actions(at(0, 0))).filter(({ title }) => title.startsWith('Ignore'));
  expect(actions.map(({ title }) => title)).toEqual([
    'Ignore here (2): 콜 스택',
    'Ignore in this post (3): 콜 스택',
  ]);
  const left = await open('b.md', post.applied(actions[1])).diagnostics();
  expect(left.map(({ range }) => range.start.character)).toEqual([12]);
  site.write({ '.gate.yml': 'keep: [콜 스택, 스택]\n' });
  expect(await post.actions(at(0, 0), ['source.fixAll'])).toEqual([]);
});

test('fixes every use of one word, but not a quotation unless it is the one chosen', async () => {
  const post = (await startEditor(RULED)).open(
    'a.md',
    '피커를 쓴다. 메세지도 쓴다.\n\n이 피커가 "피커"다.\n',
  );
  const every = async (range) => {
    const action = (await post.actions(range)).find(({ title }) => title.startsWith('Fix every'))!;
    return [action.title, post.applied(action)];
  };
  expect(await every(at(0, 0))).toEqual([
    'Fix every use in this post (2/3): 피커 → picker',
    'picker를 쓴다. 메세지도 쓴다.\n\n이 picker가 "피커"다.\n',
  ]);
  expect((await every(at(2, 8)))[1]).toContain('이 picker가 "picker"다.');
});

test('nor a quotation, a label or half a compound, where the change is only a warning anyway', async () => {
  const config = { '.gate.yml': 'terms: [{ use: picker, not: 피커, severity: warning }]\n' };
  const spared =
    '> 그는 피커를 쓴다\n> — 책\n\n그는 "그 피커가 좋더라"고 했다.\n\n<kbd>피커</kbd>를 누른다.\n\n이 컬러피커를 연다.\n';
  const post = (await startEditor(config)).open('a.md', `피커를 쓴다.\n\n이 피커다.\n\n${spared}`);
  const action = (await post.actions(at(0, 0))).find(({ title }) => title.startsWith('Fix every'))!;
  expect(post.applied(action)).toBe(`picker를 쓴다.\n\n이 picker다.\n\n${spared}`);
});

test('underlines each kind of fault in the config, saved or not', async () => {
  const { open } = await startEditor({ ...RULED, 'guide.md': '' });
  const cases = [
    ['keep: 가\nchecks: [oops]\n', [1, 0, 14], '"checks" must be a map'],
    ['\uFEFFterms:\r\n  - use: a\r\n    nto: b\r\n', [2, 4, 10], 'unknown key "nto"'],
    ['keep: [가\n\n', [0, 0, 8], 'not valid YAML'],
    ['terms:\n  - { use: a, not: 가 }\n  - { use: b, not: 가 }\n', [2, 2, 22], '"가" is to be written'],
    ['keep:\n  - /(/\n', [1, 2, 7], '/(/ '],
    ['# none.md\nguides:\n  - none.md\n', [2, 2, 11], 'the guide none.md does not exist'],
    ['model:\n  name: a\n  url: nowhere\n', [2, 2, 14], 'model.url must be'],
  ] as const;
  const configs = cases.map(([text], index) => open(`${index}/.gate.yml`, text));
  for (const [index, [, [line, start, end], message]] of cases.entries()) {
    const [diagnostic, ...others] = await configs[index].diagnostics();
    expect([diagnostic.range, others]).toEqual([lsp.Range.create(line, start, line, end), []]);
    expect(diagnostic.message.slice(0, message.length)).toBe(message);
  }
  await open('.gate.yml', 'guides: guide.md\n').shows();
});

test('lists the findings of the whole site, keeps them for a closed post, and follows the disk', async () => {
  const { site, open, run, published, messages } = await startEditor(
    {
      '.gate.yml': `exclude: drafts\nextends: g.csv\n${PICKER_RULE}`,
      'g.csv': 'use,not\nwidget,위젯\n',
      'inner/.gate.yml': PICKER_RULE,
      'inner/f.md': '피커다.',
      'a.md': '피커를 쓴다.',
      '글/b.md': '피커도 쓴다.',
      'c.md': '가젯을 쓴다.',
      'd.mdx': '가 {',
      'drafts/e.md': '피커다.',
    },
    { folders: ['.'] },
  );
  const listed = () => {
    const last = new Map(
      published.map(({ uri, diagnostics }) => [
        decodeURI(uri).slice(`file://${site.root}/`.length),
        diagnostics.length,
      ]),
    );
    return [...last]
      .filter(([, count]) => count > 0)
      .map(([path]) => path)
      .sort();
  };
  const post = open('a.md', '저장하지 않은 글이다.');
  await run('checkSite');
  expect(messages).toEqual([
    expect.stringContaining('Left out of the habit: d.mdx'),
    `loanword-gate: ${basename(site.root)}: 2 errors and 0 warnings in 4 saved posts. 1 could not be checked in full`,
    'loanword-gate: inner: 1 error and 0 warnings in 1 saved post',
  ]);
  expect(listed()).toEqual(['d.mdx', 'inner/f.md', '글/b.md']);
  await post.close();
  await post.shows('피커 → picker');
  renameSync(join(site.root, '글'), join(site.root, '새 글'));
  rmSync(join(site.root, 'inner'), { recursive: true });
  site.write({ 'a.md': 'picker를 쓴다.', 'd.mdx': '가\n\n나 {' });
  await eventually(() => expect(listed()).toEqual(['d.mdx', '새 글/b.md']));
  site.write({ 'g.csv': 'use,not\ngadget,가젯\n' });
  await eventually(() => expect(listed()).toEqual(['c.md', 'd.mdx', '새 글/b.md']));
  expect(messages).toHaveLength(3);
});

test('a model server that hangs or fails holds no fix, and hides no finding of a rule', async () => {
  let refuse;
  const refused = new Promise((resolve) => (refuse = () => resolve(faults.reply(404, {}))));
  const mock = await startMock({ fault: () => refused });
  const config = `${PICKER_RULE}model: { url: "${mock.url}", name: mock }\n`;
  const { open } = await startEditor(
    { '.gate.yml': config, ...habitPosts(['loader'], 15) },
    { env: { GATE_SERVER_CACHE: 'off' } },
  );
  const post = open('a.md', '피커를 쓴다. 이 로더는 설정 파일을 읽는다.');
  expect((await post.actions(at(0, 0), ['source.fixAll'])).map(post.applied)).toEqual([
    'picker를 쓴다. 이 로더는 설정 파일을 읽는다.',
  ]);
  expect(await post.status()).toMatchObject({ state: 'partly', cause: 'waiting for the server' });
  refuse();
  await post.shows('Only rules checked', '피커 → picker');
  mock.fault = () => undefined;
  post.type('\n');
  await post.shows('피커 → picker', '로더 → loader');
  expect(await post.status()).toMatchObject({ state: 'checked' });
});

test('with --untrusted it runs nothing that the repository names, and asks no server', async () => {
  const mock = await startMock();
  const config = `${PICKER_RULE}model: { url: "${mock.url}", name: mock }\n`;
  const { site, open, run, messages } = await startEditor(
    { '.gate.yml': config, ...habitPosts(['loader'], 15) },
    { flags: ['--untrusted'] },
  );
  site.git('init');
  site.git('add', '.');
  site.git('config', 'core.fsmonitor', 'touch ran; false');
  const post = open('a.md', '피커를 쓴다. 이 로더는 설정 파일을 읽는다.');
  await post.shows('피커 → picker');
  expect(await post.status()).toMatchObject({ state: 'partly', cause: 'server not asked' });
  await run('checkSite', post.uri);
  await run('alwaysKeep', post.uri, '피커');
  expect(messages).toEqual([expect.stringContaining('in 15 saved posts')]);
  expect([existsSync(join(site.root, 'ran')), mock.requests]).toEqual([false, []]);
  site.git('ls-files', '--stage');
  expect(existsSync(join(site.root, 'ran'))).toBe(true);
});

test('shows a broken config once, and recovers when it is mended', async () => {
  const { site, open, messages } = await startEditor({ '.gate.yml': 'trems: []\n' });
  const post = open('a.md', '피커를 쓴다.');
  await post.shows('Not checked');
  await open('b.md', '').shows('Not checked');
  expect(messages).toEqual([expect.stringContaining('.gate.yml:1: unknown key "trems"')]);
  site.write({ '.gate.yml': `guides: guide.md\n${PICKER_RULE}` });
  await eventually(() => expect(messages.at(-1)).toContain('guide.md does not exist'));
  site.write({ 'guide.md': '# 표기\n' });
  await post.shows('피커 → picker');
});

test('follows the posts, then the frozen habit, then a guide', async () => {
  const { site, open } = await startEditor({
    '.gate.yml': 'guides: guide.md\n',
    'guide.md': '',
    ...habitPosts(['로더'], 15),
  });
  const post = open('a.md', '이 로더는 설정 파일을 읽는다.');
  await post.shows();
  site.write(habitPosts(['loader'], 15));
  await post.shows('로더 → loader');
  site.write(habitPosts(['로더'], 15));
  site.gate(['learn']);
  await post.shows();
  site.write({ 'guide.md': '- 로더는 영어로 `loader`라고 쓴다.\n' });
  await post.shows('로더 → loader');
});

test('keeps sites apart, and says why a file is not checked', async () => {
  const { open } = await startEditor({
    'one/.gate.yml': `include: [posts, "!posts/old"]\nexclude: posts/drafts\nguides: posts/guide.md\n${PICKER_RULE}`,
    'one/posts/guide.md': '',
    'two/.gate.yml': 'terms: [{ use: 선택기, not: 피커 }]',
    'three/.gate.yml': 'checks: [oops]',
  });
  await open('one/posts/UP.MD', '피커를 쓴다.').shows('피커 → picker');
  await open('two/a.md', '피커를 쓴다.').shows('피커 → 선택기');
  const causes = {
    'one/a.md': 'outside include',
    'one/posts/drafts/a.md': 'excluded',
    'one/posts/old/a.md': 'excluded',
    'one/posts/guide.md': 'a guide',
    'one/posts/a.txt': 'not a post',
    'one/posts/node_modules/a.md': 'in node_modules',
    'two/a.mdx': 'cannot be read',
    'three/a.md': 'broken .gate.yml',
  };
  const posts = Object.keys(causes).map((path) => open(path, '피커를 쓴다. {'));
  const statuses = await Promise.all(posts.map((post) => post.status()));
  expect(statuses.map(({ cause }) => cause)).toEqual(Object.values(causes));
  for (const post of posts.slice(0, 6)) await post.shows();
});

test('an open folder is a site with no set-up, and a file in none is checked alone', async () => {
  const text = '이 로더는 설정 파일을 읽는다. 메세지를 보낸다.';
  const [within, without, nested] = await Promise.all(
    [['.'], [], ['.', 'other', 'gone']].map((folders) =>
      startEditor(habitPosts(['loader'], 15), { folders }),
    ),
  );
  const paths = ['new/a.md', 'posts/a.md', 'untitled:Untitled-1'];
  for (const post of paths.map((path) => within.open(path, text)))
    await post.shows('로더 → loader', '메세지 → 메시지');
  nested.site.write({ 'other/a.md': text });
  await nested.open('gone/a.md', text).shows('로더 → loader', '메세지 → 메시지');
  await nested.open('other/a.md', text).shows('메세지 → 메시지');
  for (const post of paths.map((path) => without.open(path, text))) {
    expect((await post.diagnostics()).map(({ message }) => message.split(':')[0])).toEqual([
      '메세지 → 메시지',
    ]);
    expect((await post.actions(at(0, 20))).filter(({ command }) => command)).toEqual([]);
  }
});

test('clears a closed post, and exits when told to', async () => {
  const { open, connection, server } = await startEditor(RULED);
  const post = open('a.md', '피커를 쓴다.');
  await post.shows('피커 → picker');
  await post.close();
  await post.shows();
  await connection.sendRequest(lsp.ShutdownRequest.type);
  void connection.sendNotification(lsp.ExitNotification.type);
  expect((await once(server, 'exit'))[0]).toBe(0);
});
