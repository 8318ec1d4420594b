import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { jsonSchema, SCHEMA_FILE } from '../../scripts/build/json-schema.ts';
import { parseConfig } from '../../src/project/config/parse.ts';

const read = (path: string) => readFileSync(path, 'utf8');

describe('the JSON Schema', () => {
  const committed = JSON.parse(read(SCHEMA_FILE));
  const validate = new Ajv().compile(committed);

  test('is current (npm run schema)', () => {
    expect(committed).toEqual(jsonSchema());
  });

  test.each([
    ['', true],
    ['include: posts\nkeep:\n', true],
    ['terms: [{ use: PR, not: [풀 리퀘스트], reads: 피알 }]\nerrorBudget: 0.01', true],
    ['model: { url: "http://127.0.0.1:8000", name: kev }', true],
    [read('rules/english-first.yml'), true],
    ['includes: [posts]', false],
    ['terms: [{ use: PR }]', false],
    ['extends: [nothing]', false],
    ['errorBudget: 0', false],
  ])('agrees with the gate on config %#', (source, isValid) => {
    expect(validate(parse(source))).toBe(isValid);
    const check = expect(() => parseConfig(source, '.gate.yml'));
    (isValid ? check.not : check).toThrow();
  });
});

describe('npm ci', () => {
  // lefthook's script installs git hooks, and onnxruntime-node's downloads CUDA.
  test.each(['lefthook', 'onnxruntime-node'])('does not run the install script of %s', (name) => {
    expect(JSON.parse(read('package.json')).allowScripts[name]).toBe(false);
    expect(
      JSON.parse(read('package-lock.json')).packages[`node_modules/${name}`].hasInstallScript,
      'npm 10 has no allowScripts and goes by this field: delete it from package-lock.json after an update',
    ).toBeUndefined();
  });

  test.each(['.', 'test/sites/node-20', 'test/sites/node-24', 'test/sites/next', 'editors/vscode'])(
    'in %s names no registry',
    (folder) => {
      expect(read(`${folder}/package-lock.json`)).not.toContain('"resolved"');
    },
  );
});

test.each(['onnxruntime-web', 'yaml', 'remark-parse', 'micromark', 'format'])(
  'the notices cover %s',
  (name) => {
    const notice = read('dist/NOTICES.txt')
      .split(/\n-{80}\n\n/)
      .find((part) => part.startsWith(`${name} `));
    expect(notice).toMatch(/Copyright[^]+Permission/);
  },
);

test.each([
  ['protocolbuffers/protobuf', 'Redistribution and use'],
  ['google/re2', 'Redistribution and use'],
  ['abseil-cpp', 'Apache License'],
  ['Eigen', 'Mozilla Public License Version 2.0'],
  ['google/flatbuffers', 'Apache License'],
  ['nlohmann/json', 'Permission is hereby granted'],
  ['Upstream-Name: musl', 'Rich Felker'],
])('they hold the text for %s, which is in the wasm', (name, words) => {
  expect(read('dist/NOTICES.txt').split(`\n${name}\n`)[1]?.slice(0, 1500)).toContain(words);
});

test('those texts are of the bundled version', () => {
  expect(
    read('dist/NOTICES.txt').includes('\nonnxruntime-web 1.31.1\n'),
    'copy them anew into scripts/build/licences',
  ).toBe(true);
});

test('the changelog opens with this version, and the docs name its tarball', () => {
  const { name, version } = JSON.parse(read('package.json'));
  expect(/^## (\S+)/m.exec(read('CHANGELOG.md'))[1]).toBe(version);
  const tarballs = ['README.md', 'README.ko.md', 'docs/install.md'].flatMap((page) =>
    read(page).match(/[\w.-]+\.tgz/g),
  );
  expect(new Set(tarballs)).toEqual(new Set([`${name}-${version}.tgz`]));
});
