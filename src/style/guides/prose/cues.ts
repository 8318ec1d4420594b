import { englishKey } from '../../../base/english-key.ts';

/**
 * The words of a style rule, by what they do. A Korean cue matches the start of a word and an English one
 * a whole word. The first class that matches wins, so phrases stand before the words that they contain.
 */
const CUES = [
  [
    'filler',
    '(?:이|본|우리|저희) (?:블로그|사이트|프로젝트|저장소|책|팀)(?:에서는?|[은는])|(?:목록|표|용어집|여기)에 없는|본문에서[도는]?|예외 ?없이|예외적으로|(?:한국어|한글|국문|번역) ?(?:문서|문장|본문|번역본|번역문|독자|판|글)|번역(?:문|본|자(?!체)|팀| ?시(?![가-힣])|할 때)|(?:이|그|해당|위|두|세|네|이들) (?:단어|용어|말|표현|낱말)|쓸 때|작성(?:할 때| ?시(?![가-힣]))|표기할 때|뿐만? 아니라|틀림없|해당하는|포함한|비롯한|(?:나오|등장하|쓰이|사용되)는(?= )|대해|대하여|대한(?!민)|관해|관하여|관한|관련(?! (?:기술 |전문 )?용어)|한해|가리킬 때|언급할 때|말할 때|지칭할 때|나타낼 때|나오면|나올 때|대상|항목|목록|(?:같은 )?경우|방식|형태|가지(?![고지])|정도|자체|부분|제?\\d+(?:[.,]\\d+)*(?![a-z\\d])|다들|각각|말 그대로',
    '(?:(?:in|on|across) )?(?:this|our) (?:repo|repository|project|site|blog|guide|book|team|handbook|wiki)|without exception|no exceptions?|no matter|not only|(?:in )?(?:the |our |a )?korean (?:text|prose|docs?|documentation|sentences?|pages?|posts?|articles?|translations?|readers?|particles?|content|version|copy)|when (?:translating|writing)|(?:this|that) (?:term|word|one)|as well as|as well',
  ],
  [
    'either',
    '(?:영어|영문)(?:[와과나]|이나| 또는) (?:한글|한국어)|(?:한글|한국어)(?:[와과나]|이나| 또는) (?:영어|영문)|둘 다|어느 쪽|양쪽|상관없|자유롭|재량|미정|보류|논의 중|정하지|정해지지|결정되지|결정하지|여부(?!:)|(?:영어|한글)로 써도 되고|[하되]나요|[할될]까요',
    'english (?:and|or) (?:korean|hangul)|(?:korean|hangul) (?:and|or) english|(?:alternate|switch) between|either|whichever|undecided|tbd|up to (?:you|the)|whether|under discussion',
  ],
  [
    'narrow',
    '애매|모호|생소|낯선|굳어|굳은|정착|(?:번역어|번역|역어|대응어|우리말|표현)[이가] 없|(?:번역|옮기)(?:하기|기|이)? ?(?:어려|어색|힘든|곤란)',
    'ambiguous|unfamiliar|(?:well-)?established|(?:no|without an?) (?:good |natural |common )?(?:korean )?(?:equivalent|translation)',
  ],
  [
    'names',
    '고유 ?명사|고유한 이름|(?:제품|상품|회사|기업|브랜드|상표|서비스|도구|라이브러리|프레임워크|프로젝트|언어|기술|플랫폼|소프트웨어|툴|앱)의? ?(?:명(?!령)|이름|명칭)|상표',
    '(?:product|brand|company|service|tool|library|framework|project|proper|vendor) (?:names?|nouns?)|names of (?:products|tools|companies|libraries|frameworks|languages|services|projects|brands)|trademarks?|brands',
  ],
  [
    'ko',
    '(?:외래어 ?)?표기법(?=[에을대 ]|$)(?<=외래어 ?표기법)|(?:소리|발음) ?(?:나는|되는)? ?(?:그)?대로|한글 ?\\((?:영어|영문|원문|원어|english)\\)|음차|음역|음독|한글화|국문화|음[을만]? 따|독음',
    'transliterat(?:e|es|ed|ing|ions?)|transcri(?:be|bed|ption)|phonetic(?:ally)?|(?:hangul|korean)i[sz]ed?|sound(?:ed)? (?:it )?out',
  ],
  [
    'terms',
    '(?:(?:영어|외국어)(?:에서 (?:온|들어온|유래한)|로 된) |(?:널리|자주|흔히) (?:쓰이는|쓰는|사용되는) )?(?:(?:기술적인|기술|전문|전공|관련|분야의?|쪽|개발|it|프로그래밍|컴퓨터|외래|외국어|영어|영문) ?)*(?:용어(?!집| ?사전)|외래어|전문어|기술어|외국어)|(?:영어 ?|영문 ?|영)단어',
    '(?:(?:technical|tech|programming|engineering|developer|computing|software|foreign|borrowed|english|domain|it) )+(?:terms?|words?|concepts|nouns|vocabulary|terminology|jargon)|(?:the|a) term(?= in\\b)|terms|terminology|jargon|loan ?words?',
  ],
  ['glossary', '용어집|용어 ?사전|대역|대조표|단어장', 'glossary|dictionary|word list|vocabulary'],
  [
    'en',
    '영어|영문|원문|원어|원형|알파벳|로마자|라틴|영자|원래 ?(?:철자|표기|형태)|원 ?표기|미번역|비번역',
    'english|romani[sz]ed?|latin|roman|ascii|original|untranslated|source (?:form|spelling|language)',
  ],
  ['ko', '한글|한국어|한국말|우리말|우리글|국문|국어', 'hange?ul|korean'],
  ['translate', '번역|순화|역어|현지화', 'translat(?:e|es|ed|ing|ions?)|locali[sz](?:e|es|ed|ing)'],
  [
    'keep',
    '그대로|유지|살[려린립리]|남[겨긴깁기]|놔[두둔둡둬]|둔다|둡니다|두[고되며세어지는기]|둬|둘 것|보존|고수',
    'as[- ]is(?!\\*?:)|as it is|as they are|keep(?:s|ing)?|kept|stays?|remains?|leav(?:e|es|ing)|left|retain(?:s|ed)?|preserved?|verbatim|unchanged|stick (?:to|with)',
  ],
  ['gloss', '(?:한영 ?)?병기|덧붙|괄호', 'parenthes[ie]s|brackets|gloss'],
  [
    'same',
    '마찬가지|예외[가는] 아[니닙]|동일(?:하[다게]|합)|해당(?:한|합|된|됩)|포함(?:한[다]|합|된다|됩)',
    'the same|likewise|is included|no different',
  ],
  ['insteadBack', '대신|말고|아니라|아닌|아니고|보(?:다는?|단)(?![가-힣])', ''],
  [
    'insteadOn',
    '',
    'when you mean|instead of|rather than|in place of|in preference to|as opposed to|over|than',
  ],
  ['inFavour', '', 'in favou?r of'],
  ['exceptBack', '제외|빼[고면며]|뺀|뺍|(?:이)?외(?:에|의|엔|(?![가-힣]))', ''],
  [
    'exceptOn',
    '',
    'except(?: for)?|apart from|aside from|other than|with the exception of|excluding|save for|unless (?:listed|noted|named)',
  ],
  [
    'exception',
    '예외|열외|그러하지 아니|그렇지 않|해당하지 않|해당되지 않|적용하지 않|적용되지 않',
    'exceptions?|exempt(?:ed|ions?)?|(?:does|do) not apply to',
  ],
  [
    'but',
    '(?:단|다만|하지만|그러나|반면|그렇지만|반대로|달리)(?![가-힣])',
    'but|however|whereas|while|so|then',
  ],
  ['because', '', 'because|since|though|although|unless|even (?:if|when|though)'],
  ['past', '예전|과거|종전|한때|그동안|지금까지|이전에|기존', 'used to|previously|formerly|old'],
  [
    'notBack',
    '않|안(?![가-힣])|안[되돼됩된함씀쓴씁]|못(?:[하한합쓴씁]|(?![가-힣]))|마(?:세요|십시오|라|시|요)|말(?:[자아라기]|\\s것)|맙시다|마(?![가-힣])|없[이다습어음고으]|아[니닙님]|불필요(?!한)',
    '',
  ],
  [
    'bad',
    '금지|금칙|금기|금한|금합|금하|금물|금함|감점|지양|비권장|비추|비표준|불가(?!피)|불허|피[하한합해할함]|삼[가간갑갈]|자제|잘못|틀[린립렸리림]|오기|오타|오답|오표기|오용|오역|나[쁜쁨]|폐기|퇴출|배제|반려|거절|그만|부적절|어색|버[린립리]|지적|곤란|위반|그르[다고]|그릇|별로(?:[예다입]|$)|실수|옛|구(?= ?표기)|기각|차단|탈락|노노|혼동|헷갈리게|중단|수정 대상',
    "(?:is|are|should|must|shall|may|will|can)(?: not|n['’]t| never| no longer)|cannot|can['’]t|won['’]t|wrong|incorrect(?:ly)?|bad|banned|forbidden|prohibited|disallowed|discouraged|deprecated|rejected|avoided|flagged|mistakes?|misspell(?:ing|ed)|unacceptable|don['’]ts|retired|typos?|outdated|obsolete|before(?=\\*?:)|don['’]t(?=\\*?:)|blocklist|blacklist|denylist",
  ],
  [
    'notOn',
    '',
    "(?:do|does)(?: not|n['’]t)|not|never|no longer|no|avoid(?:ing)?|stop|ban|reject|forbid|drop(?:ped)?|stopped|rejects|avoids|refrain from|without|nor",
  ],
  [
    'good',
    '권장|권고|권[한합해]|추천|허용|지향|올바[른르름]|바른|옳|맞[다습는음아고으]|되고(?![가-힣])|좋|표준|정답|모범|선호|채택|승인|원칙|기본|우선|괜찮|가능(?!한|하면)|인정|낫[다습]|택[한합하]|공식|정식|확정|고[르른릅]|골라|결정|합의|고정',
    'prefer(?:s|red)?|recommend(?:ed)?|correct|right|good|allowed|approved|accept(?:ed|able)|fine|ok(?:ay)?|standard|canonical|permitted|required|better|official|choose|chose|go with|settled on|suggest(?:ed)?|pick|opt for|adopt(?:ed)?|(?:do|after)(?=\\*?:)|favou?r',
  ],
  [
    'change',
    '바로잡|개정|정리(?:하|한|합|해|할)|바[꾸꿔꾼꿉꿀꿈꿨]|옮[기겨긴길깁김겼]|고[치쳐친칩칠침쳤]|수정|변경|교체|대체|치환|교정|정정|되돌|변환|전환',
    'replac(?:e|es|ed|ing|ement)|chang(?:e|es|ed)|convert(?:ed)?|fix(?:ed)?|rewrite|revert(?:ed)?|turn|switch(?:ed)?|swap|becomes?',
  ],
  [
    'spell',
    '표기|철자|적(?:[읍는습어고되으을기자지었음힌혀]|(?![가-힣]))|통일|일원화|부[른릅르]|일컫|표현(?![식력하한할합해되된됩])|단어|낱말|기재|말(?:[은을이]|(?![가-힣]))|맞[춘춥춰추]',
    'spell(?:s|ed|t|ings?)?|words?|term|wording|forms?|script|letters|alphabet|characters|say|call(?:ed)?|refer(?:red)? to|standardi[sz]ed? on|notation|rendering|equivalent',
  ],
  [
    'write',
    '쓰(?!레|로틀|루)|[쓴씁쓸씀썼]|써(?!드)|작성',
    'writ(?:e|es|ten|ing)|wrote|render(?:ed)?|put|appears?|goes',
  ],
  [
    'use',
    '사용(?!자|법)|이용(?!자)|혼용|섞[어지는]|삼[는습기]|따[르른릅름를]|적용|취[하한합]|갑[니시]다|간다|가기로|가요',
    'us(?:e|es|ed|ing|age)',
  ],
  ['listed', '다음|아래|이하|이들', 'following|these|those|below'],
  [
    'like',
    '같은|같이|처럼|등(?:[은의을도이과으]|(?![가-힣]))|따위|예를 ?들|예시|예컨대|예(?![가-힣])|가령',
    'such as|like|e\\.g\\.?|for example|for instance|examples?|including|etc\\.?',
  ],
  ['comma', '(?:및|또는|혹은|그리고)(?![가-힣])', 'and|or'],
  ['as', '', 'as|in|into|to|with|by'],
  ['be', '', "is|are|be|it['’]s"],
  ['for', '', 'for|from'],
  ['within', '', 'of|on|at|inside|within|about|under|per|an?|your|each|every|its'],
  [
    'filler',
    '(?:항상|언제나|늘|반드시|꼭|무조건|가급적|되도록|가능하면|가능한|절대|절대로|모두|모든|전부|앞으로|앞으로는|이제|이제는|이제부터|지금은|현재는|오늘부터|그냥|굳이|억지로|임의로|일괄|일괄적으로|기본적으로|원칙적으로|일반적으로|또한|또|특히|즉|따라서|그래서|그러므로|참고로|역시|더|이상|더는|계속|우리|우리는|저희|저희는|팀은|것|것이다|것입니다|수|있다|있습니다|있어요|했다|했습니다|했어요|하지|할|하는|하자|합시다|주십시오|주시기|줘요?|주라|나는|저는|해야|것은|것을|것이|것으로|건|게|걸|걸로|쪽|쪽을|쪽이|쪽으로|편이|나머지|그|이|한다|합니다|해요|함|하세요|주세요|바랍니다|됩니다|된다|돼요|입니다|이다|두|세|네|몇|새|각|첫|물론|당연히|사실|보통|대개|주로|자주|흔히|가끔|종종|일단|우선은|먼저|바로|다시|최대한|가능한 한|될 수 있으면|웬만하면|오직|결코|전혀|일절|대부분|아직|이미|오늘|현재|향후|이후|지금|전체|본|약|혹시|만약|만일|예컨대|이렇게|그렇게|이런|이것|이거|중|중에|중에서|중에서는|가운데|하나(?:만|뿐입니다|뿐이다)?|어떤|불필요한|때|때는|때에는|여기|여기서|여기서는|전|부탁드립니다|바람|규칙|주의|참고|결론)(?![가-힣])',
    "the|please|always|we|you|i|it|them|they|our|us|all|any|only|just|also|now|been|being|was|were|has|have|had|should|must|shall|will|would|may|can|do|does|dos|that|which|this|there|here|when|if|consistently|everywhere|throughout|anywhere|instead|still|alone|too|both|needs?|gets?|make sure|simply|strictly|ever|again|itself|plain|exactly|list|rules?|note|see|up|out|let['’]s|way|one|otherwise|first|even|anymore|going forward|wherever|whenever|want|agreed|decided|everything|else|q|most|already|currently|according|such|cases?|items?|comes?|came|shows?|looks?|reads?|sounds?|means?|counts?|belongs?|takes?|follows?|tends?|often|sometimes|usually|generally|normally|mostly|find|spot|encounter|mention(?:s|ing)?",
  ],
  ['yes', '[✅✔✓☑⭕○◯👍🟢🙆]|ㅇㅇ', ''],
  ['no', '[❌✖✗✘×✕❎🚫⛔👎🔴🙅]|ㄴㄴ', ''],
  ['arrow', '[→⇒⇨⇢⟶⟹▶▸►➔-➾👉]|[-=]{0,2}>{1,2}', ''],
  ['backArrow', '[←⇐⬅]|<[-=]{1,2}', ''],
  ['colon', '[:：—–]|(?<=\\s)[-=]{1,2}(?=\\s)', ''],
  ['comma', '[,，、·ㆍ/&]', ''],
  ['stop', '[;\\n]|[.!。](?![A-Za-z0-9])', ''],
  ['question', '\\?', ''],
  ['open', '[(（[]', ''],
  ['close', '[)）\\]]', ''],
] as const;

export type Cue = (typeof CUES)[number][0];

const pattern = CUES.map(([, anywhere, english]) => {
  const choices = [anywhere, english && `(?:${english})(?![a-z0-9]|-[a-z])`];
  return `(${choices.filter(Boolean).join('|')})`;
}).join('|');
let matcher: RegExp | undefined;

/** The cue that starts at `index` of a text in lower case. */
export function cueAt(text: string, index: number): { kind: Cue; end: number } | undefined {
  matcher ??= new RegExp(pattern, 'uy');
  matcher.lastIndex = index;
  const match = matcher.exec(text);
  const cue = match && CUES.find((_, group) => match[group + 1] !== undefined);
  return cue ? { kind: cue[0], end: matcher.lastIndex } : undefined;
}

/** Things that guides make rules about: "코드는 번역하지 않는다" is about code, not about the word 코드. */
const DOCUMENT_PARTS = new Set(
  (
    'code link file image title heading header footer menu log error message tag commit branch anchor ' +
    'keyword text page brand library framework package option button label comment caption slug path ' +
    'folder directory command script sample snippet screenshot diagram table list section chapter ' +
    'parameter class method property attribute field key id url email issue review guide tutorial ' +
    'content metadata frontmatter template category sidebar tab tooltip prompt output console ' +
    'version license interface type domain source codeblock pullrequest post blog document manual ' +
    'release changelog readme flag literal string data logo icon banner style format project product ' +
    'service tool program software hashtag syntax markup markdown note tip chart graph test colon semicolon ' +
    'comma dash hyphen slash backtick'
  ).split(' '),
);

/** Whether a phrase ends in a thing that pages have: HTML tags, variable names. */
export function isPartOfPage(english: string): boolean {
  const last = english.toLowerCase().replace(/^.* |s$/g, '');
  return DOCUMENT_PARTS.has(last) || /^(?:block|name|identifier|variable)$/.test(last);
}

/** Whether a guide would use the word in rules about something else, or to state a rule: 알파벳, "standard". */
export function isDocumentPart(english: string): boolean {
  const key = englishKey(english);
  // An error message is a message, but a call stack is no part of a document.
  if (english.includes(' ') && english.split(' ').every((word) => DOCUMENT_PARTS.has(word))) return true;
  return (
    DOCUMENT_PARTS.has(key) || DOCUMENT_PARTS.has(key.replace(/s$/, '')) || cueAt(key, 0)?.end === key.length
  );
}
