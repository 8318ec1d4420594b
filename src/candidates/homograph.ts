interface KoreanUse {
  /** Tested on the text just after the stem. */
  readonly after?: RegExp;
  /** Tested on the text just before it. */
  readonly before?: RegExp;
}

const KOREAN_USES: ReadonlyMap<string, KoreanUse> = new Map<string, KoreanUse>([
  // "Empty", before anything but the nouns that go with a Spring bean.
  ['빈', { after: /^\s(?!등록|생성|주입|정의|설정|팩토리|스코프|컨테이너|생명|후처리|패킹)[^\s(]/ }],
  ['풀', { after: /^\s(?:수|때|것|줄|경우|필요|방법|문제)(?![가-힣]{2})/ }],
  ['셀', { after: /^\s(?:수\s?[있없는도가]|때)/ }],
  ['셋', { after: /^(?:\s(?:중|다|모두|이상)(?:[의에]|\s|$)|째)/ }],
  // The bound noun, after a verb that modifies it: 말한 바.
  ['바', { before: /[는은던한된본온진린난낸할될볼을알]\s$/ }],
  ['배치', { after: /^\s?(?:[하한할함합해했되된될됨됩돼됐]|시[키킨킬켜켰])/ }],
  ['잡', { after: /^[은을]\s(?:수|때|것|후|뒤|다음)(?![가-힣]{2})/ }],
]);
const CONTEXT = 8;

/** Whether the words around a homograph show that it is the Korean word here: 빈 배열, 풀 수 있다. */
export function isKoreanHere(text: string, start: number, end: number): boolean {
  const use = KOREAN_USES.get(text.slice(start, end));
  if (!use) return false;
  return (
    (use.after?.test(text.slice(end, end + CONTEXT)) ?? false) ||
    (use.before?.test(text.slice(Math.max(0, start - CONTEXT), start)) ?? false)
  );
}
