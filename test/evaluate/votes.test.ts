import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyDraftSheet } from '../../training/model/draft-sheet.ts';
import { freshFolder } from '../../training/model/sheet.ts';
import { answersIn, middleOf } from '../../training/model/votes.ts';
import { makeSite } from '../support/site.ts';

test("each judge's file answers its sheet, once for an item", () => {
  const { root } = makeSite({
    'a.github.io.json': '[]',
    'a.github.io.labels': '1 y y\r\n\r\n#1 n n\r\n',
    'a.github.io.second.labels': '1 y -\n',
  });
  expect(answersIn(root)).toMatchObject([
    { sheet: join(root, 'a.github.io'), words: ['1', 'n', 'n'] },
    { sheet: join(root, 'a.github.io'), words: ['1', 'y', '-'] },
  ]);
});

test('answers to no sheet are refused', () => {
  expect(() => answersIn(makeSite({ '2.labels': '1 r\n' }).root)).toThrow('2.labels answers no sheet');
});

test.each([
  [[0], 0, false],
  [[2, 0], 2, true],
  [[0, 2, 0], 0, false],
  [[2, 0, 1], 1, false],
])('of the votes %j, %i stands', (votes, vote, isTied) => {
  expect(middleOf(votes, Number)).toEqual({ vote, isTied });
});

test('tied items keep their numbers and their draft, in a folder that holds no answers', () => {
  const site = makeSite({
    'blog.txt': '1| #1 제목\n---\n#1 로더 → loader\n  1) 이 로더\n#2 훅 → hook\n  1) 이 훅\n',
    'blog.json': '{}',
    'ties-1/blog.labels': '1 y y\n',
  });
  copyDraftSheet(join(site.root, 'blog'), freshFolder(join(site.root, 'ties')), new Set([2]));
  expect(site.read('ties-2/blog.txt')).toBe('1| #1 제목\n---\n#2 훅 → hook\n  1) 이 훅\n');
});
