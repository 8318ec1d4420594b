/** Holds when every pattern that it gives matches. */
interface KoreanUse {
  /** Tested on the text just after the stem. */
  readonly after?: RegExp;
  /** Tested on the text just before it. */
  readonly before?: RegExp;
}

const AFTER_PAST_VERB = /^\s(?:뒤|후|다음|것|적이|결과|횟수)/;

const KOREAN_USES: ReadonlyMap<string, readonly KoreanUse[]> = new Map<string, readonly KoreanUse[]>([
  // "Empty", before anything but the nouns that go with a Spring bean.
  ['빈', [{ after: /^\s(?!등록|생성|주입|정의|설정|팩토리|스코프|컨테이너|생명|후처리|패킹)[^\s(]/ }]],
  ['풀', [{ after: /^\s(?:수|때|것|줄|경우|필요|방법|문제)(?![가-힣]{2})/ }]],
  ['셀', [{ after: /^\s(?:수\s?[있없는도가]|때)/ }]],
  ['셋', [{ after: /^(?:\s(?:중|다|모두|이상)(?:[의에]|\s|$)|째)/ }]],
  // The bound noun, after a verb that modifies it: 말한 바.
  ['바', [{ before: /[는은던한된본온진린난낸할될볼을알]\s$/ }]],
  ['배치', [{ after: /^\s?(?:[하한할함합해했되된될됨됩돼됐]|시[키킨킬켜켰])/ }]],
  ['잡', [{ after: /^[은을]\s(?:수|때|것|후|뒤|다음)(?![가-힣]{2})/ }]],
  // 주다 as a noun, which closes a note (도움을 줌, 알려 줌), and the handful.
  [
    '줌',
    [
      {
        before: /[을를게해어아여려워쳐켜겨춰꿔와혀내]\s$/,
        after: /^(?:\s*(?:[.,;:!)]|$)|[을이]\s(?:알|확인|의미|뜻))/,
      },
      { before: /(?:^|\s)한\s$/, after: /^(?:의|도|\s(?!레벨|기능|회의))/ },
    ],
  ],
  // "Is big, so", after its subject or an adverb of degree.
  [
    '커서',
    [
      {
        before: /(?:[이가도]|너무|매우|워낙|훨씬|아주|보다|[분당장]히|\s더|\s꽤)\s$/,
        after: /^(?:[,.]|$|\s(?!기반|기준|위치|이동|모양|방식|페이[지징]|값|[앞뒤옆]|아래))/,
      },
    ],
  ],
  // "Drawn" and "called", unless a noun follows that goes with the colour or the type.
  [
    '그린',
    [
      { after: AFTER_PAST_VERB },
      { after: /^\s(?:그림|그래프|도표|화면)/ },
      {
        before: /(?:[을를로에서가이게]|다시|직접)\s$/,
        after: /^\s(?!환경|배포|버전|서버|그룹|단계|색|[스쓰]레드|에너지)/,
      },
    ],
  ],
  [
    '불린',
    [
      { after: AFTER_PAST_VERB },
      { before: /(?:라고?|[번로])\s$/, after: /^\s(?!값|형|타입|연산|변수|표현|자료|플래그)/ },
    ],
  ],
  // Short for download, which `down` does not mean.
  ['다운', [{ after: /^(?:\s?|[을이]\s)받/ }]],
  ['머지', [{ after: /^\s?않/ }]],
  ['널', [{ after: /^\s(?:위[해한]|사랑|좋아)/ }]],
  ['기가', [{ after: /^\s(?:죽|막[히힌힐혀혔]|차[다서고]|찬|눌[리린려렸]|꺾)/ }]],
  ['기어', [{ after: /^\s(?:다[니닌녀]|[가오][는고며]|올라|들어[가간온와])/ }]],
  ['맥', [{ after: /^[을이]\s(?:같이|함께|끊|짚|잇|빠[지진져]|못)/ }]],
  ['베어', [{ after: /^\s(?:내|물|버[리린려])/ }]],
  ['아이들', [{ after: /^(?:[이은을의과도]|에게|한테)/ }]],
  ['지라', [{ before: /[할될을일한된는]\s$/, after: /^도/ }]],
  ['탑', [{ before: /하노이의?\s$/ }, { after: /^을\s쌓/ }]],
]);
const CONTEXT = 8;

/** Whether the words around a homograph show that it is the Korean word here: 빈 배열, 풀 수 있다. */
export function isKoreanHere(text: string, start: number, end: number): boolean {
  return (
    KOREAN_USES.get(text.slice(start, end))?.some(
      ({ before, after }) =>
        (after?.test(text.slice(end, end + CONTEXT)) ?? true) &&
        (before?.test(text.slice(Math.max(0, start - CONTEXT), start)) ?? true),
    ) ?? false
  );
}
