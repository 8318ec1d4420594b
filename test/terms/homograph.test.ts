import { expect, test } from 'vitest';
import { wordsAmong } from '../../src/remark/candidates.ts';
import { loadLexicon } from '../../src/runtime/embedded.ts';
import { occurrencesOf } from './fakes.ts';

const stems = (text) => wordsAmong(occurrencesOf(text, loadLexicon())).candidates.map((word) => word.text);

test.each([
  ['줌', '결과를 알려 줌.', '화면을 줌 기능으로 키운다'],
  ['줌', '한 줌의 흙', '회의는 줌으로 한다'],
  ['커서', '용량이 커서 느리다', '우리가 커서 위치를 바꾼다'],
  ['커서', '너무 커서, 나눈다', '사용자가 커서를 옮긴다'],
  ['그린', '선을 그린 사람', '요청을 그린 환경에 보낸다'],
  ['그린', '그린 뒤에 지운다', '그린으로 넘긴다'],
  ['불린', '두 번 불린 함수', '인자로 불린 값을 준다'],
  ['다운', '자료를 다운 받는다', '장비가 다운되었다'],
  ['머지', '머지 않아 끝난다', '머지 전에 읽는다'],
  ['널', '널 위한 선물', '널 값을 막는다'],
  ['기가', '기가 막힌 방법', '용량은 두 기가 정도다'],
  ['기어', '기어 다니는 벌레', '기어를 바꾼다'],
  ['맥', '맥을 같이한다', '맥을 샀다'],
  ['베어', '나무를 베어 버린다', '베어 저장소'],
  ['아이들', '아이들이 논다', '아이들 상태가 된다'],
  ['지라', '실패할 지라도', '지라에 적는다'],
  ['탑', '돌로 탑을 쌓는다', '탑 다섯 곳'],
])('%s is Korean in %j and a loanword in %j', (word, korean, loan) => {
  expect([stems(korean), stems(loan)]).toEqual([[], [word]]);
});

test.each(['재테크를', '비전문적인', '비전통적으로', '고랭지에서', '싱크대가'])(
  '%s holds no loanword',
  (word) => {
    expect(stems(word)).toEqual([]);
  },
);

test('a particle is not taken for the end of a rarer loanword', () => {
  expect(stems('모듈로 나누고 싱크로 맞춘다')).toEqual(['모듈', '싱크']);
});
