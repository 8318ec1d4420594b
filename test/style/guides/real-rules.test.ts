import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { scorerOf } from '../../../training/guides/measure-real.ts';
import { loadRealRules, loadSources, readCopy } from '../../../training/guides/real-rules.ts';
import { reader } from '../../support/gate.ts';
import { makeSite } from '../../support/site.ts';

test('each labelled guide has a source, and no owner is in both splits', () => {
  const guidesOf = (split: 'development' | 'test') => new Set(loadRealRules(split).map(({ guide }) => guide));
  const [development, held] = [[...guidesOf('development')], [...guidesOf('test')]];
  const sources = loadSources().map(({ guide }) => guide);
  expect(sources.toSorted()).toEqual([...development, ...held].toSorted());
  const owners = development.map((guide) => guide.split('/')[0]);
  expect(held.filter((guide) => owners.includes(guide.split('/')[0]))).toEqual([]);
});

test('a copy is cut to its stretch, and compared with the labelled text', () => {
  const { root } = makeSite({ 'whole.md': '📋 앞\n가운데\n뒤', 'cut.md': '가운데', 'other.md': '다른 글' });
  const checksum = createHash('sha256').update('가운데').digest('hex').slice(0, 12);
  const read = (guide: string) => readCopy(root, { guide, start: 4, end: 7, checksum });
  for (const guide of ['whole.md', 'cut.md'])
    expect(read(guide)).toMatchObject({ source: '가운데', isAsLabelled: true });
  expect(read('other.md').isAsLabelled).toBe(false);
});

test.each([
  ['loader', ['loader'], ['로더'], 'right'],
  ['loader', ['로더'], ['loader'], 'backwards'],
  ['loader', [], [], 'backwards'],
  ['picker', ['picker'], ['피커'], 'missed'],
  ['picker', [], [], 'right'],
])('a guide that keeps loader scores %s %j %j as %s', async (english, wanted, unwanted, outcome) => {
  const score = scorerOf({ path: 'g.csv', source: 'en,ko\nloader,loader\n' }, reader);
  const scores = await score({ guide: 'g.csv', shape: 'data', english, wanted, unwanted });
  expect(scores).toMatchObject({ read: { outcome }, guides: { outcome }, extends: { outcome } });
});
