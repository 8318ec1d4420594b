import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readAsset } from '../../../src/host.ts';
import { loadLexicon } from '../../../src/runtime/embedded.ts';
import { compileRules } from '../../../src/style/rules/compile.ts';
import { blockOf } from '../../terms/fakes.ts';
import { fixed, ruleSet } from './apply.ts';
import traps from '../../fixtures/traps.json';

const NAMES = ['english-first', 'standard-spelling'];
const files = NAMES.map((name) => parse(readAsset(`rules/${name}.yml`)));
const [english, spelling] = files.map(({ terms, keep }, index) => ruleSet(terms, keep, NAMES[index]));
const compile = (...sets) => compileRules(sets, loadLexicon());

test('every preset has a version, and every term a reason', () => {
  expect(files.map(({ version }) => version)).toEqual([1, 1]);
  expect(files.flatMap(({ terms }) => terms).filter(({ reason }) => !reason)).toEqual([]);
});

test.each([
  ['english-first', english],
  ['standard-spelling', spelling],
])('%s replaces each of its words, and knows the particle', (_, set) => {
  const rules = compile(set);
  for (const { use, not } of set.terms)
    for (const word of not) expect(fixed(rules, `이 ${word}를`)).toMatch(new RegExp(`^이 ${use}[을를]$`));
});

test.each([
  ['english-first', [english, spelling]],
  ['standard-spelling', [spelling, english]],
])('with %s first, a second fix changes nothing', (_, sets) => {
  const rules = compile(...sets);
  for (const word of sets.flatMap(({ terms }) => terms.flatMap(({ use, not }) => [use, ...not]))) {
    const once = fixed(rules, `이 ${word}로 한다`);
    expect(fixed(rules, once)).toBe(once);
  }
});

test('english-first replaces and keeps what it promises', () => {
  const rules = compile(english);
  expect(fixed(rules, '피커와 캘린더와 어댑터')).toBe('picker와 calendar와 adapter');
  const kept = rules(blockOf('리렌더링과 콜 스택과 멀티스레드')).map(({ kind, text }) => `${kind} ${text}`);
  expect(kept).toEqual(['keep 리렌더링', 'keep 콜 스택', 'keep 멀티스레드']);
});

test('standard-spelling repairs the particle too', () => {
  expect(fixed(compile(spelling), '쓰레드가 프레임웍을 컨셉으로')).toBe('스레드가 프레임워크를 콘셉트로');
});

test.each(traps.particleChanges)('with the shipped lexicon, %s becomes %s', (before, after) => {
  const [not, use] = [before, after].map((word) => word.replace(/(?:으로|[을를로])$/, ''));
  expect(fixed(compile(ruleSet([{ use, not: [not] }])), before)).toBe(after);
});

test('standard-spelling never keeps a word from english-first', () => {
  const rules = compile(spelling, english);
  for (const { use, not } of english.terms) expect(fixed(rules, not[0])).toBe(use);
});
