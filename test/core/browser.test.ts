import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { readAssetBytes } from '../../src/host.ts';
import { loadShippedThreshold } from '../../src/project/calibration-file.ts';
import { parseConfig } from '../../src/project/config/parse.ts';
import { tableFile, VOCABULARY_FILE } from '../../src/runtime/embedded.ts';
import { MODEL_FILE, openSession } from '../../src/runtime/session.ts';
import { habitPosts, makeSite, PICKER_RULE } from '../support/site.ts';

const CORE = /^src\/(?:base|markdown|terms|style|decide|findings|check\.ts)\b/;

test('no file of the core imports a shell or Node, or names a global of Node', async () => {
  const entryPoints = readdirSync('src', { recursive: true })
    .map((name) => `src/${name}`.replaceAll('\\', '/'))
    .filter((path) => CORE.test(path) && path.endsWith('.ts'));
  const globals = ['process', 'Buffer', 'require', 'global', 'setImmediate', '__dirname', 'import.meta'];
  const { metafile, outputFiles } = await build({
    entryPoints,
    outdir: 'unwritten',
    write: false,
    metafile: true,
    define: Object.fromEntries(
      globals.flatMap((name) => [name, `globalThis.${name}`]).map((name) => [name, 'FROM_NODE']),
    ),
    // Each import is then listed with its path, and none is followed.
    bundle: true,
    format: 'esm',
    external: ['*'],
  });
  const impure = Object.entries(metafile.inputs).flatMap(([file, { imports }]) =>
    imports
      .filter(({ path }) => isBuiltin(path) || (path[0] === '.' && !CORE.test(posix.join(file, '..', path))))
      .map(({ path }) => `${file} imports ${path}`),
  );
  expect(entryPoints).toContain('src/check.ts');
  expect(impure).toEqual([]);
  const naming = outputFiles.filter(({ text }) =>
    /FROM_NODE|["'`](?:model|dist|lexicon|datasets)\//.test(text),
  );
  expect(naming.map(({ path }) => path)).toEqual([]);
});

test('bundled for a browser on remark-parse, the core finds and fixes what the command does', async () => {
  const posts = {
    ...habitPosts(['loader', '메서드', '콜 스택', 'GitHub']),
    'posts/new.md':
      '# 시작\n\n이 로더는 설정 파일을 읽는다. **피커**를 열고 메소드를 부르면 콜스택이 쌓인다.\n\n' +
      '- Github에 올린 메세지와 `로더` 코드를 본다.\n\n| 이름 | 뜻 |\n| - | - |\n| 훅 | 새 훅을 만든다 |\n',
    'posts/new.mdx':
      "import Tip from './tip';\n\n<Tip level={1 + 1}>여기서 피커를 연다 &amp; 닫는다.</Tip>\n",
  };
  const guide = {
    path: 'guide.md',
    source: '| 원어 | 표기 |\n| - | - |\n| hook | Hook |\n\n훅 대신 Hook으로 쓴다.\n',
  };
  const config = `include: [posts]\nguides: [guide.md]\n${PICKER_RULE}`;
  const site = makeSite({ ...posts, 'guide.md': guide.source, '.gate.yml': config });

  const { outputFiles } = await build({
    entryPoints: ['test/core/in-browser.ts'],
    bundle: true,
    platform: 'browser',
    // As in a web worker, which has no `document` either.
    conditions: ['worker'],
    // The library's own build for browsers.
    alias: { 'csv-parse/sync': 'csv-parse/browser/esm/sync' },
    globalName: 'core',
    write: false,
  });
  const core = runInNewContext(`${outputFiles[0].text}; core`, { TextDecoder, TextEncoder, URL });
  const infer = await openSession(readFileSync(MODEL_FILE), 'wasm');
  const paths = Object.keys(posts).sort();
  const inBrowser = async (fix) =>
    structuredClone(
      await core.check({
        table: (name) => readAssetBytes(tableFile(name)),
        vocabulary: () => readAssetBytes(VOCABULARY_FILE),
        threshold: loadShippedThreshold(),
        infer: (inputs) => infer(structuredClone(inputs)),
        config: parseConfig(config, '.gate.yml'),
        guide,
        drafts: paths.map((path) => ({ path, source: posts[path] })),
        fix,
      }),
    );

  const env = { GATE_RUNTIME: 'wasm' };
  const shown = ({ path, line, column, text, replacement, source, action, probability }) =>
    [path, line, column, text, replacement, source, action, probability].join(' ');
  const expected = site.findings([], { env });
  expect(expected.map(({ source }) => source)).toEqual(expect.arrayContaining(['rule', 'model']));
  expect(
    (await inBrowser(false)).flatMap(({ findings }, index) =>
      findings.map((finding) => shown({ ...finding, path: paths[index] })),
    ),
  ).toEqual(expected.map(shown));

  site.gate(['check', '--fix'], { env });
  expect(site.read('posts/new.mdx')).toContain('picker를');
  expect((await inBrowser(true)).map(({ source }) => source)).toEqual(paths.map(site.read));
});
