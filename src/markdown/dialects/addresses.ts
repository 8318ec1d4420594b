import { matchEnd } from '../../base/match.ts';
import { HANGUL, HAS_HANGUL, type Page } from '../page.ts';
import { opaque, type Construct } from '../construct.ts';

const NAME_CHAR = new RegExp(`[\\w${HANGUL}.~/\\\\@%+-]`);
const NAME_REST = new RegExp(`(?:[\\w${HANGUL}.~/@%+-]|\\\\(?=[\\w${HANGUL}]))*`, 'y');
const URL_REST = /(?:[^\s<>"`()[\]{}|]|\([^\s<>()]{0,200}\))*/y;
const QUERY = /[?#][^\s?#]/y;
/** Other Hangul at the end of a name may be part of it. */
const PARTICLE =
  /(?<=[A-Za-z\d])(?:[은는이가을를의와과도만에서로나인다]|으로|부터|까지|처럼|보다|라고|라는|입니다|예요){1,4}$/;
const ASCII_FOLDER =
  /^(?:src|docs?|content|posts?|pages?|public|static|assets|images?|img|blog|lib|app|components|dist|build|tests?|usr|etc|home|node_modules)\//;

/** The `://` of a URL, or the colon of `mailto:`. */
export function readUrl(page: Page, at: number): Construct | undefined {
  let start = at;
  while (start > page.cursor && /[A-Za-z]/.test(page.text.charAt(start - 1))) start--;
  const scheme = page.text.slice(start, at);
  const isUrl = page.text.startsWith('//', at + 1) || /^(?:mailto|tel|data|file|urn|doc)$/.test(scheme);
  const isDrive = /^[A-Z]$/.test(scheme) && /[\\/]/.test(page.text.charAt(at + 1));
  if (scheme === '' || !(isUrl || isDrive)) return undefined;
  const end = urlEnd(page, at);
  return end > at + 1 ? opaque(start, end) : undefined;
}

/** Paths, file names, e-mail addresses and identifiers, from a `/`, `.`, `@`, `_` or `\` inside one. */
export function readName(page: Page, at: number): Construct | undefined {
  if (at < page.plainUntil) return undefined;
  const { text } = page;
  let start = at;
  while (start > page.cursor && NAME_CHAR.test(text.charAt(start - 1))) start--;
  const restEnd = matchEnd(NAME_REST, text.slice(0, page.nextMark), at);
  page.plainUntil = restEnd;
  const end = withoutPunctuation(text, start, restEnd);
  const name = text.slice(start, end);
  if (end <= at || !isAddress(name.normalize(), text.charAt(start - 1))) return undefined;
  const nameEnd = matchEnd(QUERY, text, end) < 0 ? end - particleLength(name) : urlEnd(page, end);
  return { ...opaque(start, nameEnd), isName: true };
}

function particleLength(name: string): number {
  if (!PARTICLE.test(name.normalize())) return 0;
  return name.length - name.search(/[A-Za-z\d][^A-Za-z\d]*$/) - 1;
}

function isAddress(name: string, before: string): boolean {
  // `Node.js` is the name of a product, as the best known are in lower case too, and `합니다.then` a missing space.
  const bare = name.replace(
    /(?<![\w.])(?:[A-Z]\w*|node|next|nuxt|react|vue)\.js\b|(?<=[다요])\.|\.{2,}(?![\\/])|\b(?:e\.g|i\.e)\b/g,
    ' ',
  );
  if (/[^\s./]\.(?:[a-z][a-z\d]*|PNG|JPE?G|GIF|PDF|MDX?|TXT)(?![A-Za-z])|^\.[a-z]/.test(bare)) return true;
  if (/^@.|@[^@]*\.|[^_]_+[^_]|[^\\]\\[^\\_]/.test(name)) return true;
  if (/^(?:\.{1,2}|~)[\\/]/.test(name) || ASCII_FOLDER.test(name)) return true;
  if (name.startsWith('/')) return name.length > 1 && /^$|[\s("'“‘:=|]/.test(before);
  const segments = name.split('/');
  if (segments.length < 3) return false;
  // `입력/출력/오류` and `get/set/delete` are lists; a path mixes scripts or ends in a slash.
  const isLatin = (segment: string): boolean => /^[a-z][a-z\d-]*$/.test(segment);
  return (
    name.endsWith('/') || (segments.some(isLatin) && segments.some((part) => HAS_HANGUL.test(part.charAt(0))))
  );
}

function urlEnd(page: Page, at: number): number {
  return withoutPunctuation(page.text, at, matchEnd(URL_REST, page.text.slice(0, page.nextMark), at));
}

function withoutPunctuation(text: string, start: number, end: number): number {
  let kept = end;
  while (kept > start && ".,;:!?'*".includes(text.charAt(kept - 1))) kept--;
  return kept;
}

const HASHTAG = new RegExp(`(?<=^|[\\s(,*_>|]|[a-z]{2})#[A-Za-z_${HANGUL}][\\w${HANGUL}/-]*`, 'y');

export function readHashtag(page: Page, at: number): Construct | undefined {
  const end = matchEnd(HASHTAG, page.text, at);
  return end < 0 ? undefined : opaque(at, Math.min(end, page.nextMark));
}
