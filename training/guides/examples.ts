import { readAsset } from '../../src/assets.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { passagesOf } from '../../src/style/guides/passages.ts';
import { ANY_ENGLISH, ANY_HANGUL, questionsOf } from '../../src/style/guides/prose/advice.ts';
import { featuresOf } from '../../src/style/guides/prose/features.ts';
import type { Verdict } from '../../src/style/guides/prose/network.ts';
import { retrievalOf, type Sighting } from '../../src/style/guides/prose/scenes.ts';
import { loadLexicon } from '../../src/terms/lexicon/load.ts';
import {
  type Contrast,
  FOR_ENGLISH,
  FOR_HANGUL,
  loadPhrases,
  loadWordings,
  loadWords,
  render,
  type Word,
  type Wording,
} from './wordings.ts';

export interface Example {
  readonly features: readonly number[];
  readonly verdict: Verdict;
  /** The wording that it was made from. */
  readonly place: string;
}

const TURNS = 4;
/** How many wordings are drawn from each pattern. */
const DRAWS = 45;
const JUMBLES = 12_000;
const WITHIN_HANGUL: readonly Contrast[] = [
  ['hangul', 'variant'],
  ['korean', 'hangul'],
  ['hangul', 'korean'],
];
/** A wording that names no script can set any two forms against each other. */
const NAMES_A_SIDE = /\$[HVNSTLM]|«|영[어문]|원[어문]|한글|한국어|음[차역]|english|korean|hangul|transliter/i;
/** Without these, "로더 대신 처리기를 쓴다" could be advice on the thing. */
const ON_WORDS = /["'`*]\$[WN]|번역|표기|통일|옮|순화|translat/;
const HAS_GENERAL_RULE = /예외|제외|다만|단[, ]|빼고|외에|한해|나머지|원칙|기본|except|other|default|but /i;
const NAMES = /이름|명[은는과]|고유|name|noun/i;
const HEADINGS = [
  '용어',
  '표기 규칙',
  '번역 규칙',
  '번역 가이드',
  '문체',
  '일반 원칙',
  '한국어 문서 작성',
  'Terminology',
  'Style',
  'Korean translation guide',
  '기여하기',
];
const LABELS = [
  '**용어**: ',
  '**표기 통일**: ',
  '규칙 3: ',
  '**Terms:** ',
  '참고로, ',
  '본문에서 ',
  '가능하면 ',
  '또한 ',
];

function contrastsOf({ kind, template }: Wording): readonly Contrast[] {
  if (kind === 'pair' && !NAMES_A_SIDE.test(template)) return [FOR_ENGLISH, FOR_HANGUL, ...WITHIN_HANGUL];
  return kind === 'english' ? [FOR_ENGLISH] : kind === 'hangul' ? [FOR_HANGUL] : [FOR_ENGLISH, FOR_HANGUL];
}

function verdictOn(form: string, word: Word, [wanted, unwanted]: Contrast): Verdict {
  if (form === ANY_ENGLISH && wanted !== 'english' && unwanted !== 'english') return 'silent';
  if (form === ANY_ENGLISH || form === ANY_HANGUL)
    return (form === ANY_ENGLISH) === (wanted === 'english') ? 'wanted' : 'unwanted';
  return form === word[wanted] || (form === word.korean && unwanted === 'english') ? 'wanted' : 'unwanted';
}

/** Every training wording, many times over: with other words, in each direction, and among lines that say nothing. */
export function examplesOf(random: () => number): Example[] {
  const lexicon = loadLexicon();
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const all = loadWordings('training').filter(({ template }) => !template.startsWith('{'));
  const isPattern = ({ template }: Wording): boolean => /%\w+%/.test(template);
  const wordings = all.filter((wording) => !isPattern(wording));
  const fill = loadPhrases(pick);
  const wordsFor = loadWords('training');
  const fillers = wordings.filter(({ kind, template }) => kind === 'silent' && !/\$|⏎/.test(template));
  const fillerTexts = new Set(fillers.map(({ template }) => template));
  const loanwords = readAsset('model/lexicon.tsv').match(/^[가-힣]{2,5}(?=\t)/gm) ?? [];
  const bystander = (): Word => {
    const hangul = pick(loanwords);
    return {
      hangul,
      english: lexicon.lookup(hangul)?.english[0] ?? 'thing',
      variant: `${hangul}스`,
      korean: '변환기',
    };
  };

  function surrounded(template: string): string {
    const isPlain = !/⏎|^[-|#>]/.test(template);
    const labelled = isPlain && random() < 0.25 ? pick(LABELS) + template : template;
    const filler = (): string => (random() < 0.5 ? pick(fillers).template : '');
    const lines = [filler(), labelled, filler()].filter(Boolean);
    const body = !isPlain
      ? labelled
      : random() < 0.3
        ? lines.join(' ')
        : lines.map((line) => `- ${line}`).join('⏎');
    return random() < 0.6 ? `# ${pick(HEADINGS)}⏎⏎${body}` : body;
  }

  function examplesIn(wording: Wording, contrast: Contrast, turn: number): Example[] {
    const { kind, template, place } = wording;
    // What is said of a term as a word can be said of 코드 too, if it shows both forms or quotes one.
    const isPlainlyOnWord = /\$W.*\$X|\$X.*\$W|["']\$[EHWX]["']|\$[EHW]2|(?:예|e\.g|ex).*\$W/.test(template);
    const mayBePart = kind === 'silent' || (kind === 'pair' && isPlainlyOnWord);
    const chosen = pick(wordsFor(mayBePart && turn % TURNS === 1 ? 'part' : kind));
    const word = {
      ...chosen,
      variant: chosen.variant || `${chosen.hangul}스`,
      korean: pick(['처리기', '저장 공간', '대기열', '연결부']),
    };
    const source = render(
      turn === 0 ? template : surrounded(template),
      [word, bystander(), bystander()],
      contrast,
    );
    const retrieval = retrievalOf(passagesOf({ path: 'guide.md', source }, parseFast), lexicon);
    const knowsKorean = turn % 2 === 0 || !ON_WORDS.test(template);
    const term = {
      english: word.english,
      hangul: [word.hangul, word.variant],
      korean: knowsKorean ? [word.korean] : [],
      isName: false,
    };

    const labelled = (sightings: readonly Sighting[], isRule: boolean): Example[] =>
      sightings.flatMap(({ scene }) =>
        questionsOf(scene).map((form) => {
          const isOfWord = form !== scene.stranger || form === word.korean;
          const verdict = isRule && isOfWord ? verdictOn(form, word, contrast) : 'silent';
          return { features: featuresOf(scene, form), verdict, place };
        }),
      );
    if (kind === 'general' || kind === 'names') {
      const general = (isName: boolean): Sighting[] =>
        retrieval.general(isName).filter(({ passage }) => !fillerTexts.has(passage.text));
      const isSplit = /\$[TM]/.test(template) && NAMES.test(template) && /용어|terms/.test(template);
      return kind === 'names'
        ? [...labelled(general(true), true), ...(isSplit ? [] : labelled(general(false), false))]
        : [...labelled(general(false), true), ...(isSplit ? [] : labelled(general(true), true))];
    }
    const isSilent = kind === 'silent' || kind === 'part';
    const saysNothingAtLarge =
      isSilent || !(HAS_GENERAL_RULE.test(template) || /용어는|terms/i.test(template));
    const isName = turn % 2 === 1 && !NAMES.test(source);
    return [
      ...labelled(retrieval.naming(term), !isSilent),
      ...(saysNothingAtLarge ? labelled(retrieval.general(isName), false) : []),
    ];
  }

  const written = wordings.flatMap((wording) =>
    contrastsOf(wording).flatMap((contrast) => {
      const turns = WITHIN_HANGUL.includes(contrast) ? 1 : wording.kind === 'silent' ? 2 * TURNS : TURNS;
      return Array.from({ length: turns }, (_, turn) => examplesIn(wording, contrast, turn)).flat();
    }),
  );
  const drawn = all.filter(isPattern).flatMap((pattern) =>
    Array.from({ length: DRAWS }, (_, turn) => {
      const wording = { ...pattern, template: fill(pattern.template), place: `${pattern.place} ${turn}` };
      const [first, second, ...others] = contrastsOf(wording);
      const contrasts = [first, second, turn % 2 === 0 ? pick(others) : undefined];
      return contrasts.flatMap((contrast) => (contrast ? examplesIn(wording, contrast, turn) : []));
    }).flat(),
  );
  // Most lines of a real guide use its words, and the term, in no rule at all. Jumbled words stand for those.
  const plainWords = (language: RegExp): string[] =>
    wordings
      .filter(({ template }) => language.test(template))
      .flatMap(({ template }) =>
        template.split(/[ ⏎]/).filter((word) => !/\$[EHVNWX](?![23])|[«¦»|#`*]|^-/.test(word)),
      );
  const vocabularies = [plainWords(/[다요]\.$/), plainWords(/[다요]\.$/), plainWords(/^[^가-힣]+\.$/)];
  const jumbled = Array.from({ length: JUMBLES }, (_, turn) => {
    const vocabulary = vocabularies[turn % 3] as string[];
    const isEnglish = turn % 3 === 2;
    const noun = (): string =>
      isEnglish
        ? bystander().english
        : bystander().hangul + pick(['', '의', '에', '에서', '~를', '~가', '~는', '~와']);
    const words = Array.from({ length: 3 + random() * 14 }, () =>
      random() < 0.3 ? noun() : pick(vocabulary).replace(/\.$/, ''),
    );
    words.splice(
      random() * words.length,
      0,
      isEnglish
        ? '$E'
        : pick(['$H', '$H', '$E', '$H($E)']) + pick(['', '', '의', '에', '에서', '~를', '~가', '~와', '~는']),
    );
    const wording = { kind: 'silent', template: `${words.join(' ')}.`, place: `jumble ${turn}` } as const;
    return examplesIn(wording, pick([FOR_ENGLISH, FOR_HANGUL]), turn).slice(0, 2);
  });
  return [...written, ...drawn, ...jumbled.flat()];
}
