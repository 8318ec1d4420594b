import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkFiles, unfixed } from '../../src/check.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { parseConfig } from '../../src/project/config/parse.ts';
import { openGate } from '../../src/project/open-gate.ts';
import { readerWith } from '../../src/project/reading.ts';
import cases from '../fixtures/sites.json' with { type: 'json' };

const reader = readerWith(parseFast);

/** What `gate check --fix` does to one post of a site that is held in memory. */
async function check({ '.gate.yml': yaml, ...texts }: Record<string, string>, filename: string) {
  const posts = Object.entries(texts).map(([path, source]) => ({
    path,
    shown: path,
    file: join('/site', path),
    read: () => ({ source, hasBom: false }),
  }));
  const gate = await openGate(
    { root: '/site', cwd: '/site', config: parseConfig(yaml, '.gate.yml'), hasConfig: true, isInGit: false },
    { reader, env: {}, allowedOrigins: [], notify() {}, habitFiles: () => posts },
  );
  const [checked] = await checkFiles(
    gate,
    posts.filter(({ path }) => path === filename),
    {
      all: false,
      fix: true,
      review: (_, findings) => findings,
      onFailure: (failure) => expect.unreachable(failure.message),
    },
  );
  return { text: checked.source, findings: unfixed(checked).findings };
}

test.each(cases)('$id', async ({ files, filename, expected, findings }) => {
  const result = await check(files, filename);
  expect(result.text).toBe(expected);
  if (findings !== undefined) expect(result.findings).toHaveLength(findings);
  // What is left alone must not stop a commit either.
  if (expected === files[filename])
    expect(result.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
});
