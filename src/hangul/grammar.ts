/**
 * What can be written onto a noun, as the sources of regular expressions:
 *
 *     tail = suffix* (particles | copula | verb)?
 *
 * Forms that alternate (을 and 를) are both allowed here. Agreement is judged in `tail.ts`.
 */

/** Alternatives, separated by spaces. */
function any(forms: string): string {
  return `(?:${forms.trim().split(/\s+/).join('|')})`;
}

export const SUFFIX = any(`
  들 용 화 별 명 측 값 당 간 상 적 형 식 성 급 님 쪽 내 등 시 중 끼리 짜리 마다 쯤 씩 째 뿐`);

const CASE = any(`
  에서 에게서 에게 에다가 에다 에 께서 께 한테서 한테 으?로(?:서|써|부터)? 와 과 이?랑 하고
  보다 처럼 만큼 대로 같이 밖에 부터 까지 마다 조차 마저 만 뿐`);
const CLOSING = any(`이 가 을 를 은 는 의 도 이?나마? 이?라도 이?든[지가]? 이?야말로 이?야 요`);
const SHORTENED = any(`에선 에겐 엔 으?론 으?로[선썬] 보단 까진 부턴 관 완`);

/** Nouns that lean on a modifier and are often written onto it: 하는것, 할때, 인경우. */
const BOUND_NOUN = any(`것 거 때문 때 수 듯 뿐 줄 데 지 경우 동안 대신 만큼 후 뒤 다음 중 채 김`);
const QUOTING = any(`고 는데 는지 는 며 면서 면 니까 니 던가 던 든[지가] 거나 기보다 네요 지만 도 서`);
const AFTER_NOUN = `${CASE}{0,2}${any(`${CLOSING} ${SHORTENED} 입니다 이다 이고 이며 이라${QUOTING}?`)}?`;
const AFTER_MODIFIER = `(?:${any('가요? 데요? 게 건 걸 걸까요? 겁니다 거다 거죠 거예요')}|${BOUND_NOUN}${AFTER_NOUN})?`;

/** Endings that are the same after every stem. */
const PLAIN_ENDING = any(`
  다${QUOTING}? 다가[는도]? 다시피 고(?:자|서|요|는|도|만|나서|나면|있[다는고어으습었을][가-힣]{0,3}|싶[가-힣]{1,4})?
  지(?:만|요|는|도|를|않[가-힣]{1,4}|못[가-힣]{1,4})? 죠 게(?:끔|는|도|만|요|[되된될됩돼하한할합해][가-힣]{0,4})?
  기(?:때문|위[해한]서?|전)?${AFTER_NOUN} 긴 기[엔란] 길래? 거나 거든요? 건 곤 도록 든[지가]? 듯이? 자(?:마자|면|고|는)?
  더라[도면]? 더니 던${AFTER_MODIFIER} 네요? 나요? 느냐[에는가]? 냐[에는고]? 군요 구나 구요 잖아요? 는${AFTER_MODIFIER} 느라`);
/** Endings that take 으 after a consonant. */
const LINKED_ENDING = any(`
  면(?:서도?|은)? 며 므로 니(?:까요?)? 나 려(?:고|는|면|던|다가?|니|한다면?|합니다)? 러 라${QUOTING}? 세요 셔[서도야요]
  셨[가-힣]{1,4} 십시오 시[가-힣]{1,5} 신${AFTER_MODIFIER} 실${AFTER_MODIFIER}`);
const AFTER_FUTURE = any(
  `${AFTER_MODIFIER} 까요? 게요 래요? 수록 지라도 텐데요? 테[니고지][가-힣]? 만[한하합][가-힣]{0,2} 수[있없][가-힣]{1,3}`,
);
const AFTER_TENSE = `(?:었|겠)?${any(`
  ${PLAIN_ENDING} 습니[다까]만? 으${LINKED_ENDING} 어[요서도야]?(?:만|했다|한다)? 을${AFTER_FUTURE} 음${AFTER_NOUN}`)}`;
/** Auxiliary verbs conjugate as freely as the main one, so only their first syllable is checked. */
const AUXILIARY =
  '[주준줄줌줍줘줬보본볼봄봅봐봤두둔둘둡둬뒀놓놔내낸낼냅냈버지진질집져졌오온올옵왔와가간갈갑있드나][가-힣]{0,6}';
const AFTER_INFINITIVE = any(
  `서[는도만의야]? 선 도 요 라 야(?:만|지|겠[가-힣]{1,4}|[하한할함합해했되된될됩돼][가-힣]{0,4})? ${AUXILIARY}`,
);

/** The forms of one verb: 하, 한, 할, 함, 합, 해, 했. */
type Forms = readonly [string, string, string, string, string, string, string];

function conjugate([stem, past, future, noun, polite, infinitive, tense]: Forms): string {
  return any(`
    ${stem}${PLAIN_ENDING} ${stem}으?${LINKED_ENDING} ${past}(?:다${QUOTING}?|답니다|${AFTER_MODIFIER})
    ${future}${AFTER_FUTURE} ${noun}${AFTER_NOUN} ${polite}(?:니[다까]만?|시다)
    ${infinitive}${AFTER_INFINITIVE}? (?:${tense}|${stem}겠)${AFTER_TENSE}`);
}

// The verbs share one set of endings, which keeps the expression small enough to compile quickly.
export const VERB = conjugate([
  any('당?하 되 시키 받 스럽'),
  any('당?한 된 시킨 받[은는] 스러운'),
  any('당?할 될 시킬 받을'),
  any('당?함 됨 시킴 받음'),
  any('당?합 됩 시킵 받[습읍]'),
  any('당?해 하여 돼 되어 시켜 받아 스러워'),
  any('당?했 하였 됐 되었 시켰 받았'),
]);

const COPULA_ENDING = any(`
  다(?:보니|라고|라는)? 라${QUOTING}? 란 고요? 며 면서? 므로 지(?:만|요)? 죠 니(?:까요?)? 네요? 거나 거든요? 던 냐[에는]? 군요 구나 구요 잖아요?`);
export const COPULA = any(`
  이?${COPULA_ENDING} 이(?:기(?:때문)?${AFTER_NOUN}|긴|자|도록|더라도|에요) [예에]요 (?:이어|여)(?:서|도|야만?)
  (?:이었|이?였|이?겠)${AFTER_TENSE} 입니[다까]만? 인${AFTER_MODIFIER} 일${AFTER_FUTURE} 임${AFTER_NOUN}`);

export const PARTICLES = `${CASE}{0,3}(?:${CLOSING}|${SHORTENED})?`;

/** The copula may follow a particle too: 서버에서입니다. */
export const PARTICLE_AND_COPULA = `(?:${CASE}|때문)${any('입니다 이?다 이?였다 이었다 인데 인지 이?고 이?며 이?지만 이?라[면는고] 에')}`;
