import { isVerdict } from '../passages.ts';
import { strongest, type Claim } from './claims.ts';
import { has } from './clauses.ts';
import { isDocumentPart } from './document-parts.ts';
import { straysIn } from './phrases.ts';
import { isForm, type Token } from './tokens.ts';
import type { Excerpt, GuideQuery } from '../types.ts';

const SPELLING =
  /표기(?!법)|철자|맞춤법|음차|음역|금지어|금칙어|오타|표준으로|로 (?:통일|적[는습어을자으])|라고는? (?:쓰|써|씁|쓴|적)|\bspell(?:s|ed|t|ings?)?\b(?! (?:err|check|mistake))|transliter|wording|(?:house|site) style|standardi[sz]e/i;
const WORDS =
  /용어|단어|낱말|외래어|표현(?![식력하한할합해되된됩])|(?:^|[는할쓸] )말(?:[은을이]|$)|\b(?:words?|(?:accepted|preferred|correct|written|only) form|terms?|terminology|vocabulary|glossary)\b/i;
const STYLE =
  /번역|한국어 \||korean \||글쓰기|문체|(?:글|문서) ?작성|스타일 ?가이드|style guide|writing|translat|이렇게 (?:쓰|써|적)|(?:영어|영문|한글)로|in (?:english|hangul|korean)/i;
/** A long lead-in says too many things for one word in it to set the topic. */
const MAX_TOPIC = 60;

const SIGNS = [
  'general',
  'bothForms',
  'repeated',
  'hangulEntry',
  'quoted',
  'cited',
  'entry',
  'bracketed',
  'terse',
  'brief',
  'asItIs',
  'spelling',
  'words',
  'writing',
  'marked',
  'underSpelling',
  'underStyle',
  'underVerdict',
  'documentPart',
  'narrowed',
] as const;

export type Sign = (typeof SIGNS)[number];

export function signsOf(
  { text, context, namesWord }: Excerpt,
  word: GuideQuery,
  tokens: readonly Token[],
  isEntry: boolean,
): Sign[] {
  const forms = tokens.filter(isForm);
  const topics = context.filter((line) => line.length <= MAX_TOPIC);
  const holds: Record<Sign, boolean> = {
    general: !namesWord,
    bothForms: new Set(forms.map(({ kind }) => kind)).size > 1,
    repeated: forms.some(
      ({ role, alone }, at) =>
        at > 0 &&
        ((/as|verb/.test(role) && !/\b(\w+) to \1/.test(text)) ||
          (alone && forms[0]?.alone && /^\| |→|[-=]>/.test(text))),
    ),
    hangulEntry: isEntry && forms[0]?.kind !== 'E',
    quoted: forms.some(({ quoted, role }) => quoted || role === 'called'),
    cited: forms.some(({ mark, kind }) => mark !== '' && mark !== '*' && (mark !== '`' || kind !== 'E')),
    entry: isEntry,
    bracketed: has(tokens, 'open'),
    terse: straysIn(tokens) === 0,
    brief: straysIn(tokens) <= 2,
    asItIs:
      /그대로$|그대로 (?:둔|둡|두[세어]|둘 것|남[겨긴깁]|[쓰쓴씁써적])|\bas[- ](?:it )?is\b|as they are/.test(
        text,
      ),
    spelling: SPELLING.test(text),
    words: WORDS.test(text) && !WORDS.test(word.english),
    writing: tokens.some(
      ({ kind, isKorean }, at) =>
        (kind === 'write' || (kind === 'change' && forms.length > 1)) &&
        (isKorean
          ? tokens[at - 1]?.role === 'as' && (forms.length > 1 || !text.includes('작성'))
          : forms.some((form) => form === tokens[at + 1])),
    ),
    marked: has(tokens, 'yes', 'no') || forms.some(({ struck }) => struck),
    underSpelling: topics.some((line) => SPELLING.test(line) || WORDS.test(line)),
    underStyle: topics.some((line) => STYLE.test(line)),
    underVerdict: isVerdict(context.at(-1) ?? ''),
    documentPart: namesWord && isDocumentPart(word),
    narrowed: has(tokens, 'narrow') && !namesWord,
  };
  return SIGNS.filter((sign) => holds[sign]);
}

type Shows = (...signs: Sign[]) => boolean;

/** Both forms in one line are often a gloss or a chance, so a rule must set one against the other. */
function isContrastOfForms({ basis, lean, strays }: Claim, claims: readonly Claim[], shows: Shows): boolean {
  if (/script|contrast|column|heading|exception/.test(basis))
    return strays <= (shows('spelling', 'words', 'writing') ? 7 : 4);
  if (shows('spelling', 'words')) return strays <= 4;
  if (basis === 'outcome') return shows('writing') ? strays <= 4 : shows('brief');
  if (basis === 'used') return shows('terse') && !shows('bracketed');
  const isAgreed = claims.length > 1 && claims.every((other) => other.lean === lean);
  return (
    shows('terse', 'marked') ||
    (strays <= 2 && (isAgreed || (shows('brief') && (!shows('bracketed') || shows('entry', 'cited')))))
  );
}

/** With one form and no script, a line could as well be advice on using the thing itself. */
function isRuleOnOneForm({ basis, lean, strays }: Claim, shows: Shows): boolean {
  if (basis === 'native' || basis === 'replaced')
    return shows('underSpelling', 'underStyle', 'words', 'spelling')
      ? strays <= 2
      : shows('entry') && shows('terse');
  if (basis === 'pair') return shows('terse', 'underSpelling', 'underStyle');
  if (basis === 'listed' || basis === 'column')
    return (
      shows('underSpelling', 'underStyle') ||
      (basis === 'column'
        ? shows('hangulEntry', 'repeated')
        : shows('underVerdict') && (shows('hangulEntry') || lean === 'hangul'))
    );
  if (shows('spelling')) return strays <= 2 && shows('brief', 'cited', 'quoted');
  if (shows('words', 'cited')) return strays <= 1 && shows('brief');
  if (shows('writing')) return strays === 0;
  if (!shows('terse')) return strays <= 1 && shows('entry') && shows('underSpelling');
  if (basis === 'keep') return shows('quoted', 'asItIs', 'underSpelling', 'underStyle');
  return (
    shows('underSpelling') ||
    (shows('entry') && shows('underStyle')) ||
    (shows('hangulEntry') && shows('marked'))
  );
}

/** Whether an excerpt speaks of how the word is written, and not of the thing that the word means. */
export function isAboutSpelling({
  claims,
  signs,
}: {
  claims: readonly Claim[];
  signs: readonly Sign[];
}): boolean {
  const best = strongest(claims);
  const shows: Shows = (...wanted) => wanted.some((sign) => signs.includes(sign));
  if (!best || shows('narrowed')) return false;
  const { basis, strays } = best;
  const namesScript =
    /script|heading|exception/.test(basis) ||
    (basis === 'contrast' && claims.some((other) => other.basis === 'script'));
  if (shows('general'))
    return (
      (namesScript || basis === 'translate' || (basis === 'keep' && shows('asItIs'))) &&
      strays <= (shows('spelling') ? 5 : 3)
    );
  if (shows('bothForms') || (shows('repeated') && shows('brief', 'writing')))
    return isContrastOfForms(best, claims, shows);
  const isAsWord =
    shows('quoted') ||
    (shows('spelling', 'words') && shows('terse')) ||
    (shows('entry') && shows('underSpelling'));
  if (shows('documentPart') && !isAsWord && !/exception|pair|native/.test(basis)) return false;
  if (namesScript) return strays <= (shows('spelling') ? 7 : 4);
  return basis === 'translate' ? strays <= 2 : isRuleOnOneForm(best, shows);
}
