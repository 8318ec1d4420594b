import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formsOf, found, gateAt, storedHabit, unaccepted } from '../support/gate.ts';
import { makeSite } from '../support/site.ts';

const OLD = 'posts/old.md';
const DRAFT = '이 메소드는 로더와 component를 Github에 올린다. 유저가 환경변수와 풀 리퀘스트를 본다.\n';

/** The files under `.gate` are as release 0.1.0 wrote them, after it had accepted 11 findings in old.md. */
function oldSite() {
  const site = makeSite();
  cpSync('test/fixtures/upgrade', site.root, { recursive: true });
  const notices: string[] = [];
  const open = () => gateAt(site.root, notices);
  async function check(source: string, path: string) {
    const gate = await open();
    return { all: await found(gate, source, { path }), open: await unaccepted(gate, source, path) };
  }
  return { ...site, notices, open, check };
}

test('an old habit has the counts of a new one, for all that it counted', async () => {
  const site = oldSite();
  const keys = 'loader docker github pullrequest callstack plinkster 메서드 컴포넌트 도커 콜스택 플링크스터';
  const counts = async () => {
    const gate = await site.open();
    return {
      posts: storedHabit(gate).posts,
      forms: keys.split(' ').map((key) => formsOf(gate, key)),
      code: formsOf(gate, 'loader', 'code'),
    };
  };
  const old = await counts();
  expect(old.forms[0]).toEqual([
    { text: 'loader', uses: 12, posts: 6, inPost: 0 },
    { text: 'Loader', uses: 6, posts: 6, inPost: 0 },
  ]);
  site.gate(['learn']);
  expect(JSON.parse(site.read('.gate/habit.json')).version).toBe(2);
  expect(old).toEqual(await counts());
});

test('an old habit finds four kinds, and says that gate learn adds the other two', async () => {
  const site = oldSite();
  const four = [
    '1:3 fix spelling 메소드 → 메서드',
    '1:8 fix to-english 로더 → loader',
    '1:12 fix to-hangul component → 컴포넌트',
    '1:23 fix case Github → GitHub',
    '1:46 fix to-english 풀 리퀘스트 → pull request',
  ];
  expect((await site.check(DRAFT, 'new.md')).open).toEqual(four);
  expect(site.notices.splice(0)).toEqual([expect.stringContaining('Run gate learn')]);
  site.gate(['learn']);
  expect((await site.check(DRAFT, 'new.md')).open).toEqual(
    four.toSpliced(4, 0, '1:36 fix translation 유저 → 사용자', '1:40 fix spacing 환경변수 → 환경 변수'),
  );
  expect(site.notices).toEqual([]);
});

test.each([[[]], [['learn']], [['baseline', '--prune']]])(
  'accepted findings stay accepted after %j',
  async (command) => {
    const site = oldSite();
    const source = site.read(OLD);
    if (command.length > 0) expect(site.gate(command).status).toBe(0);
    expect(site.findings()).toEqual([]);
    expect(site.gate(['check', '--fix']).status).toBe(0);
    expect(site.read(OLD)).toBe(source);
  },
);

test('they stay accepted where a phrase is now found for its words, or a word for its phrase', async () => {
  const site = oldSite();
  site.write({
    '.gate.yml': `${site.read('.gate.yml')}  - use: Docker container\n    not: [도커 컨테이너]\n`,
  });
  const source = site.read(OLD);
  const { all, open } = await site.check(source, OLD);
  expect(all).toEqual(
    expect.arrayContaining([
      '5:30 fix to-english 풀 리퀘스트 → pull request',
      '8:1 fix to-english 리퀘스트 → request',
      '12:20 fix to-english 도커 컨테이너 → Docker container',
    ]),
  );
  expect(open).toEqual([]);
  const copied = await site.check(`${source}\n도커 컨테이너와 커스텀 로더를 함께 쓴다.\n`, OLD);
  expect(copied.open).toEqual([
    '14:1 fix to-english 도커 컨테이너 → Docker container',
    '14:14 fix to-english 로더 → loader',
  ]);
});
