import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as lsp from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { ENV, GATE, habitPosts, makeSite, PICKER_RULE } from '../support/site.ts';

const RULED = { '.gate.yml': `# 우리 규칙\n${PICKER_RULE}` };
const eventually = <Value>(check: () => Value) => vi.waitFor(check, { timeout: 30_000, interval: 25 });

/** The server starts outside the site, so it must find each document's site by itself. */
async function startEditor(
  files: Parameters<typeof makeSite>[0],
  initialize: Partial<lsp.InitializeParams> = {},
) {
  const site = makeSite(files);
  const server = spawn(process.execPath, [GATE, 'lsp', '--stdio'], { cwd: tmpdir(), env: ENV });
  const connection = lsp.createProtocolConnection(server.stdout, server.stdin);
  const published: lsp.PublishDiagnosticsParams[] = [];
  const messages: string[] = [];
  const faults: unknown[] = [];
  connection.onNotification(lsp.PublishDiagnosticsNotification.type, (params) => void published.push(params));
  connection.onNotification(lsp.ShowMessageNotification.type, ({ message }) => void messages.push(message));
  connection.onNotification(lsp.LogMessageNotification.type, (log) => void faults.push(log));
  connection.onError((fault) => faults.push(fault));
  connection.listen();
  onTestFinished(() => {
    connection.dispose();
    server.kill();
    expect(faults).toEqual([]);
  });
  await connection.sendRequest(lsp.InitializeRequest.type, {
    processId: null,
    rootUri: null,
    capabilities: {},
    ...initialize,
  });
  await connection.sendNotification(lsp.InitializedNotification.type, {});

  function open(path: string, text: string) {
    const uri = path.includes(':') ? path : pathToFileURL(join(site.root, path)).href;
    let version = 1;
    void connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
      textDocument: { uri, languageId: 'markdown', version, text },
    });
    const history = () => published.filter((params) => params.uri === uri);
    const diagnostics = () =>
      eventually(() => history().findLast((each) => each.version === version)!.diagnostics);
    const shows = (...changes: string[]) =>
      eventually(() =>
        expect(
          history()
            .at(-1)
            ?.diagnostics.map(({ message }) => String(message).split(':')[0]),
        ).toEqual(changes),
      );
    return {
      uri,
      history,
      diagnostics,
      shows,
      type: (added: string) =>
        void connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
          textDocument: { uri, version: ++version },
          contentChanges: [{ range: lsp.Range.create(0, 0, 0, 0), text: added }],
        }),
      hover: (line: number, character: number) =>
        connection.sendRequest(lsp.HoverRequest.type, {
          textDocument: { uri },
          position: { line, character },
        }),
      actions: async (range: lsp.Range, only?: string[]) =>
        (await connection.sendRequest(lsp.CodeActionRequest.type, {
          textDocument: { uri },
          range,
          context: { diagnostics: [], only },
        })) as lsp.CodeAction[],
      applied: ({ edit }: lsp.CodeAction) =>
        TextDocument.applyEdits(TextDocument.create(uri, 'markdown', 1, text), edit!.changes![uri]!),
    };
  }
  return { site, server, connection, messages, open };
}

const at = (line: number, character: number) => lsp.Range.create(line, character, line, character);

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

test('"always keep" edits the config and clears every open post', async () => {
  const { site, open, connection } = await startEditor(RULED);
  const posts = [open('a.md', '피커를 쓴다.'), open('b.md', '피커도 쓴다.')];
  for (const post of posts) await post.shows('피커 → picker');
  const { command } = (await posts[0]!.actions(at(0, 0)))[1]!;
  await connection.sendRequest(lsp.ExecuteCommandRequest.type, command!);
  expect(site.read('.gate.yml')).toBe(
    '# 우리 규칙\nterms:\n  # - use: picker\n  #   not: [피커]\nkeep: [피커]\n',
  );
  for (const post of posts) await post.shows();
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

test('keeps sites apart, and is silent on what is not a post', async () => {
  const { open } = await startEditor({
    'one/.gate.yml': `exclude: drafts\n${PICKER_RULE}`,
    'two/.gate.yml': 'terms: [{ use: 선택기, not: 피커 }]',
  });
  await open('one/a.md', '피커를 쓴다.').shows('피커 → picker');
  await open('two/a.md', '피커를 쓴다.').shows('피커 → 선택기');
  for (const path of ['one/drafts/a.md', 'one/a.txt', 'untitled:a.md'])
    await open(path, '피커를 쓴다.').shows();
});

test('clears a closed post, and exits when told to', async () => {
  const { open, connection, server } = await startEditor(RULED);
  const post = open('a.md', '피커를 쓴다.');
  await post.shows('피커 → picker');
  await connection.sendNotification(lsp.DidCloseTextDocumentNotification.type, {
    textDocument: { uri: post.uri },
  });
  await post.shows();
  await connection.sendRequest(lsp.ShutdownRequest.type);
  void connection.sendNotification(lsp.ExitNotification.type);
  expect((await once(server, 'exit'))[0]).toBe(0);
});
