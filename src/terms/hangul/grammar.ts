/**
 * What can be written onto a noun. Each rule lists its alternatives. In one, `+` joins the parts, a Latin
 * name stands for another rule, `?` makes a part optional, and `…` is any syllables.
 * Both forms of a pair such as 을 and 를 are allowed here; `particle.ts` judges agreement.
 */
export const GRAMMAR: Readonly<Record<string, string>> = {
  tail: 'particles verb copula suffix',
  suffix: '들 용 화 별 명 측 값 당 간 상 적 형 식 성 급 님 쪽 내 등 시 중 끼리 짜리 마다 쯤 씩 째 뿐',

  particles: 'case+case?+case?+closing? closing case+caseCopula 때문+caseCopula',
  case: `에서 에게서 에게 에다가 에다 에 께서 께 한테서 한테 으?+로 으?+로서 으?+로써 와 과 이?+랑 하고
    보다 처럼 만큼 대로 같이 밖에 부터 까지 마다 조차 마저 만 뿐 뿐만 치고`,
  closing: `이 가 을 를 은 는 의 도 요 이?+나+마? 이?+라도 이?+든 이?+든지 이?+든가 이?+야+말로?
    에선 에겐 엔 으?+론 으?+로선 보단 까진 부턴 만이라도 같은 없이 없는 답게`,
  caseCopula: '입니다 이?+다 였다 이었다 인데 인지 이고 이며 이?+지만 이?+라+quoting 에',

  copula: `이?+copulaEnding 이기+afterGerund? 기때문+afterNoun? 이기엔 이되 이건 이자 이도록 이에요 이예요 예요 에요
    이어+afterCopulaInfinitive 이?+여+afterCopulaInfinitive 이었+afterTense 이?+였+afterTense 이?+겠+afterTense
    입니다+만? 입니까 인+afterModifier? 일+afterFuture? 임+afterNoun?`,
  copulaEnding: `다 다보니 라+quoting? 란 고+요? 며 면+서? 므로 지 지만 지요 죠 니 니까+요? 네+요? 거나 거든+요?
    던 던지 냐+afterNoun? 냐고+요? 군요 구나 구요 잖아+요? 잖습니까 랍니다 란다 란걸 래요 래서 래도 랬+afterTense 랄까+요?
    더라 더라도 더라면 더라고+요? 더라구+요? 더니 더군+요? 던가+요? 던데+요? 긴 길래 듯+이? 니만큼 냐는 냐면 라니요`,
  afterCopulaInfinitive: '서 도 야+afterMust?',

  verb: `stem+plainEnding stem+으?+linkedEnding stem+겠+afterTense past+afterModifier? past+다+quoting?
    past+답니다 future+afterFuture? gerund+afterNoun? polite+politeEnding infinitive+afterInfinitive?
    tense+afterTense 되+afterCopulaInfinitive`,
  stem: '하 당하 되 시키 받 스럽',
  past: '한 당한 된 시킨 받은 받는 스러운',
  future: '할 당할 될 시킬 받을',
  gerund: '함 됨 시킴 받음',
  polite: '합 당합 됩 시킵 받습',
  infinitive: '해 당해 하여 돼 되어 되여 시켜 받아',
  tense: '했 당했 하였 됐 되었 시켰 받았',

  politeEnding: '니다+만? 니까 시다',
  // The same after every stem.
  plainEnding: `다+quoting? 다가+afterNoun? 다시피 다보… 고+afterAnd? 지+afterNot? 죠 게+afterSo?
    기+afterGerund? 긴 기엔 기란 길+래? 거나 거든+요? 건 곤 도록+afterSo? 든 든지 든가 듯+이? 자 자마자 자면 자고
    자는 더라 더라도 더라면 더니 던+afterModifier? 네+요? 나+요? 느냐+afterNoun? 냐+afterNoun? 냐고 군요 구나
    구요 잖아+요? 는+afterModifier? 느라 느니 진 질 되`,
  afterAnd: '자 자하… 자한… 자할… 자합… 서 요 는 도 만 나서 나면 있… 싶…',
  afterNot: '만 요 는 도 를 않… 못… 말… 마…',
  afterSo: '끔 는 도 만 요 verb',
  afterGerund: 'afterNoun 때문+afterNoun? 위해+서? 위한 위하여 전+afterNoun? 시작…',
  // These take 으 after a consonant.
  linkedEnding: `면 면서+도? 면은 며 므로 므로써 니 니까+요? 나 려 려+quoting 려다+가? 려+verb 러 라+quoting? 세요
    셔+afterInfinitive? 셨+afterTense 십시오 십니다 십니까 시… 신+afterModifier? 신다+quoting? 실+afterFuture?`,
  afterTense: `었?+plainEnding 겠+afterTense 었?+습+politeEnding 으+linkedEnding 어 어요 어서 어도 어야+afterMust?
    을+afterFuture? 음+afterNoun? 답니다 었어요 었는데`,
  afterInfinitive: '서+afterNoun? 선 도 요 라 야+afterMust? auxiliary+…?',
  afterMust: '만 지 겠+afterTense 만?+verb',
  // An auxiliary verb conjugates as freely as the main one, so only its first syllable is checked.
  auxiliary:
    '주 준 줄 줌 줍 줘 줬 보 본 볼 봄 봅 봐 봤 두 둔 둘 둡 둬 뒀 놓 놔 내 낸 낼 냅 냈 버 지 진 질 집 져 졌 오 온 올 왔 와 가 간 갈 갑 있 드 나',
  afterFuture: 'afterModifier 까+요? 게요 래+요? 수록 지라도 텐데+요? 테니+까? 테고 만+verb 수있… 수없…',
  afterModifier:
    '가+afterNoun? 데요 게 건 건가요 건데 걸 걸까+요? 걸로 겁니다 거죠 거예요 지요 boundNoun+afterNoun?',
  // Nouns that lean on a modifier and are often written onto it: 하는것, 할때, 인경우.
  boundNoun: '것 거 때 수 듯 뿐 줄 데 지 경우 동안 대신 만큼 후 뒤 다음 중 채',
  afterNoun: 'particles 입니다 이?+다 이고 이며 이?+라+quoting?',
  quoting:
    '고+요? 고도 고는 고만 는데 는지 는 는것… 는건 는게 는걸 며 면 면서 니까 니 던 던가 던지 든지 든가 거나 기 기보다+는? 기엔 네요 지만 도 서',
};
