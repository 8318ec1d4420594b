import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { termOf } from '../../../terms/term.ts';
import { isQuoted } from '../prose/shown.ts';
import { isConditional } from './verdicts.ts';

const VERB =
  '(?:(?:각각|구분[하해][여서]?) )?(?:(?:번역|음차|표기|통일)(?:합니다|한다|함|해요|하세요|해 ?주세요|했습니다|했다|하고|하며)|옮(?:긴다|깁니다|겼습니다|겼다|기고|기며))(?![가-힣])';
const PAIR = '([A-Za-z][A-Za-z -]{0,30})[은는을를] ([가-힣](?:(?!로 )[가-힣 ]){0,20}?)(?:으?로)?';

/** "key는 키, value는 값으로 번역한다", and "Translate key as 키 and value as 값". Each ends in what else the sentence says. */
const SENTENCES = [
  {
    whole: new RegExp(
      `^(?:[^:]{1,20}: |[가-힣 ]{1,12}에서는 )?(?<pairs>(?:${PAIR}, )*${PAIR})(?<=로) ${VERB}[,.]? ?(?<rest>.*)$`,
    ),
    pair: new RegExp(`${PAIR}(?=, |$)`, 'g'),
  },
  {
    whole: /^(?:always )?translate (?<pairs>.+)$/i,
    pair: /(?<=^|, (?:and )?| and )(?!and )([a-z][a-z -]{0,30}) (?:as|to) ([가-힣][가-힣 ]{0,20}?)(?=,| and |\.?$)/gi,
  },
];
const SCRIPT = /영[어문]|원[어문]|한글|한국어|우리말|국문|그대로|음차|발음|소리|[대소]문자|약어/;

/** The English, the Korean and the remark of each term that a sentence translates outright. */
export function translationsIn(text: string, lexicon: Lexicon): string[][] {
  const isSure = ([english = '', korean = '']: readonly string[]): boolean =>
    isQuoted(korean, text) ||
    termOf(english, lexicon).forms.some((form) => korean.split(' ').includes(form.text));
  const plain = text.replace(/["'“”‘’`*]/g, '');
  return SENTENCES.flatMap(({ whole, pair }) => {
    const { pairs = '', rest = '' } = whole.exec(plain)?.groups ?? {};
    const found = [...pairs.matchAll(pair)].map((match) => match.slice(1));
    // A sentence with an exception, or with another rule after this one, is left to the reader of prose.
    const isOutright =
      /^(?:[ ,.]|and)*$/.test(pairs.replace(pair, '')) &&
      !SCRIPT.test(pairs + rest) &&
      !isConditional(rest) &&
      !/[A-Za-z]/.test(rest);
    return isOutright && found.some(isSure)
      ? found.map((cells) => [...cells, found.length === 1 ? rest : ''])
      : [];
  });
}
