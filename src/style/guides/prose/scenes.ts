import { englishKey } from '../../../base/english-key.ts';
import { memoize, once } from '../../../base/memo.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { cellsOf, isRow, type Passage } from '../passages.ts';
import type { TermQuery } from '../types.ts';
import { namesScript, ON_NAMES, ON_TERMS, type Scene } from './features.ts';
import { isKorean, markerOf, shortened, type Token, tokenize } from './tokens.ts';

/** A passage that may bear on a term, ready to be read. */
export interface Sighting {
  readonly passage: Passage;
  readonly scene: Scene;
}

export interface Retrieval {
  /** The files with a passage that could be a rule. */
  readonly paths: ReadonlySet<string>;
  readonly naming: (term: TermQuery) => Sighting[];
  readonly general: (isName: boolean) => Sighting[];
}

/** A passage is looked at only if it, its label or its sequel has one of these. */
const CUE =
  /영[어문]|원[어문]|한글|한국어|우리말|국문|알파벳|음[차역]|번역|표기|표현|용어|단어|철자|통일|그대로|대신|말고|아니라|예외|[금권]장|금지|지양|잘못|틀[린리]|[로고] ?(?:[쓰쓴씁써적]|바[꾸꿔꾼꿉]|고[치쳐친칩]|옮|부[르른릅])|[를을는은] (?:[쓰쓴씁써]|사용)|(?:좋은|나쁜) 예|[→⇒➡❌✅✗✓✔×○⭕👍👎🚫🙅]|[-=]>|~~|\b(?:[ox]|english|korean|hangul|transl\w+|spell\w*|writ(?:e|ten)|terms?|words?|instead|prefer\w*|avoid|use|not|never|don.t|except\w*|bad|wrong)\b/iu;
const NEEDS_JUDGEMENT =
  /애매|모호|생소|낯선|굳어|정착|통용|마땅|널리|어려운|어색한|ambiguous|established|widely|common/i;
const TRANSLATES = /번역|옮[기겨긴깁]|순화|translat/i;
const MAX_TEXT = 600;
/** A word that a guide uses all the time is read in this many passages, the shortest first. */
const MAX_MENTIONS = 8;
const NEAR = [1, -1, 2, -2, 3, -3];

const DOCUMENT_PARTS = new Set(
  (
    'code link file image title heading header footer menu log error message tag commit branch anchor keyword text ' +
    'page brand library framework package option button label comment caption slug path folder directory command ' +
    'script sample snippet screenshot diagram table list section chapter parameter class method property attribute ' +
    'field key id url email issue review guide tutorial content metadata frontmatter template category sidebar tab ' +
    'tooltip prompt output console version license interface type domain source codeblock pullrequest post blog ' +
    'document manual release changelog readme flag literal string data logo icon banner style format project product ' +
    'service tool program software syntax markup markdown note tip chart graph test variable function name term word ' +
    'example sentence user author reviewer model translation english korean alphabet standard exception rule use reference api ui'
  ).split(' '),
);

/** A row reads as its cells, each behind its column's title. */
function linesOf({ text, context }: Passage): string[] {
  if (!isRow(text)) return [text, ...context.toReversed()];
  const titles = cellsOf(context.at(-1) ?? '');
  const cells = cellsOf(text).map((cell, index) => `${titles[index] ?? ''}: ${cell}`);
  return [cells.join(' | '), ...context.slice(0, -1).toReversed()];
}

/** The Korean word that a passage may offer in the term's place, though the query lacks it. */
function strangerIn(
  tokens: readonly Token[],
  text: string,
  term: TermQuery,
  lexicon: Lexicon,
): string | undefined {
  const first = tokens.findIndex(({ form }) => form);
  const offered = tokens.flatMap((token, index) => {
    if (token.form || namesScript([token])) return [];
    if (token.quote) {
      const words = tokens.filter(({ quote }) => quote === token.quote);
      return words.length <= 3 && !words.some(({ form }) => form)
        ? [words.map((word) => word.text).join(' ')]
        : [];
    }
    const isOutcome =
      index > first &&
      (TRANSLATES.test(text) || /^(?:대신|말고|아니라)$/.test(tokens[index - 1]?.text ?? ''));
    return (isOutcome && /^(.{2,}?)(?:으?로|이?라고)$/.exec(token.text)?.[1]) || [];
  });
  const isOfTerm = (word: string): boolean =>
    lexicon.lookup(word)?.english.some((one) => englishKey(one) === englishKey(term.english)) ?? true;
  return offered.find(
    (word) => /^[가-힣 ]+$/.test(word) && !/(?:[다요]|부터|까지)$/.test(word) && isOfTerm(word),
  );
}

/** Finds passages generously, and leaves it to the reader to say which are rules. */
export function retrievalOf(passages: readonly Passage[], lexicon: Lexicon): Retrieval {
  const tokensOf = memoize((text: string) => tokenize(text.slice(0, MAX_TEXT)));
  const hasCue = memoize((text: string) => CUE.test(text));
  const neighbour = (index: number, step: number): Passage | undefined => {
    const [own, other] = [passages[index], passages[index + step]];
    return own && other?.path === own.path && !isRow(other.text) && !isRow(own.text) ? other : undefined;
  };
  const sequelOf = (index: number): Passage | undefined => {
    const [own, next] = [passages[index], neighbour(index, 1)];
    return next?.line === own?.line ||
      next?.context.at(-1)?.endsWith(own?.text ?? '') ||
      own?.text.endsWith('?')
      ? next
      : undefined;
  };
  const candidates = [...passages.entries()].filter(([index, { text, context }]) =>
    [text, sequelOf(index)?.text ?? '', ...context.slice(-2)].some(hasCue),
  );
  const shelves = once(() => {
    const filed = new Map<string, Set<number>>();
    for (const [index, { text }] of candidates)
      for (const start of text.toLowerCase().match(/(?<![a-z])[a-z]{2}|(?<![가-힣])[가-힣]/g) ?? [])
        filed.set(start, (filed.get(start) ?? new Set<number>()).add(index));
    return filed;
  });
  const flatText = memoize((index: number) => englishKey(passages[index]?.text ?? ''));

  function zonesOf(
    index: number,
    mark: (tokens: readonly Token[]) => readonly Token[],
    counterpart = '',
  ): Scene['zones'] {
    const passage = passages[index] as Passage;
    const [own = '', label = '', ...outer] = linesOf(passage);
    const before = neighbour(index, -1);
    const previous = before?.context.join() === passage.context.join() ? before.text : '';
    const read = (text = ''): Token[] => shortened(mark(tokensOf(text)));
    return {
      own: read(own),
      previous: read(previous),
      next: read(sequelOf(index)?.text),
      counterpart: read(counterpart),
      label: read(label),
      outer: read(outer[0]),
    };
  }

  function naming(term: TermQuery): Sighting[] {
    const forms = [term.english, ...term.hangul, ...term.korean].filter(Boolean);
    const found = new Set<number>();
    for (const key of forms.map(englishKey))
      for (const index of shelves().get(key.slice(0, isKorean(key[0] ?? '') ? 1 : 2)) ?? [])
        if (flatText(index).includes(key.replace(/y$/, ''))) found.add(index);
    if (found.size === 0) return [];
    const mark = markerOf(forms);
    const textAt = (index: number): string => passages[index]?.text ?? '';
    const mentions = [...found]
      .sort((one, other) => textAt(one).length - textAt(other).length || one - other)
      .slice(0, 2 * MAX_MENTIONS)
      .filter((index) => mark(tokensOf(textAt(index))).some(({ form }) => form));
    return mentions.slice(0, MAX_MENTIONS).map((index) => {
      const passage = passages[index] as Passage;
      const other = NEAR.find((step) => mentions.includes(index + step));
      const stranger = strangerIn(mark(tokensOf(passage.text)), passage.text, term, lexicon);
      const zones = zonesOf(
        index,
        stranger ? markerOf([...forms, stranger]) : mark,
        (other && textAt(index + other)) || '',
      );
      return {
        passage,
        scene: { zones, stranger, isDocumentPart: DOCUMENT_PARTS.has(englishKey(term.english)) },
      };
    });
  }

  function general(isName: boolean): Sighting[] {
    return candidates.flatMap(([index, passage]) => {
      const tokens = tokensOf(passage.text);
      const hasSubject = tokens.some(
        ({ text }) => ON_TERMS.test(text.toLowerCase()) || ON_NAMES.test(text.toLowerCase()),
      );
      if (
        !(hasSubject || /음차|음역|transliterat/i.test(passage.text)) ||
        !namesScript(tokens) ||
        NEEDS_JUDGEMENT.test(passage.text)
      )
        return [];
      const zones = zonesOf(index, (all) => all);
      return [
        { passage, scene: { zones, isDocumentPart: false, general: isName ? 'name' : 'term' } } as const,
      ];
    });
  }

  return { paths: new Set(candidates.map(([, { path }]) => path)), naming, general };
}
