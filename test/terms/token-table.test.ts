import { expect, test } from 'vitest';
import { TokenTable } from '../../src/terms/token-table.ts';

function tableOf(size: number) {
  const table = new TokenTable<number>();
  for (let key = 0; key < size; key++) table.add(key % 97, key >> 3, key % 8, key);
  return (key: number) => table.get(key % 97, key >> 3, key % 8);
}

test('keeps every value as it grows', () => {
  const keys = [...Array(50_000).keys()];
  expect([...keys, 50_000].map(tableOf(50_000))).toEqual([...keys, undefined]);
});

test('starts afresh when it is full', () => {
  expect([0, 599_999].map(tableOf(600_000))).toEqual([undefined, 599_999]);
});
