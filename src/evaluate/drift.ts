import { englishKey } from '../base/english-key.ts';
import type { Span } from '../base/span.ts';
import { applyEdits, type Edit } from '../findings/edits/apply.ts';
import { isCited, locate } from '../markdown/block.ts';
import type { Kind } from '../terms/kinds.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { particleFor } from '../terms/particle.ts';
import type { Post } from '../terms/post.ts';
import { kindOf, termsOf } from '../terms/term.ts';
import type { Form, Occurrence } from '../terms/types.ts';

/** A form that a writer might slip into. */
export interface Drift {
  readonly text: string;
  readonly kind: Kind;
}

/** Where drift stands in a draft's source, and what stood there before. */
export interface Planted extends Span, Drift {
  readonly expected: string;
}

const FIRST_SYLLABLE = 0xac00;
/** ㅐ and ㅔ sound alike. They are vowels 1 and 5, and a syllable's code rises by 28 for each vowel. */
const MISHEARD = new Map([
  [1, 4 * 28],
  [5, -4 * 28],
]);

function typosOf(hangul: string): string[] {
  return [...hangul].flatMap((syllable, index) => {
    const code = syllable.charCodeAt(0);
    const shift = MISHEARD.get(Math.floor((code - FIRST_SYLLABLE) / 28) % 21);
    return shift ? hangul.slice(0, index) + String.fromCharCode(code + shift) + hangul.slice(index + 1) : [];
  });
}

function relettered({ text, script }: Form, lexicon: Lexicon): string[] {
  if (script === 'english') {
    const capitalised = text.charAt(0).toUpperCase() + text.slice(1).toLowerCase();
    const makers = lexicon.nameOf(englishKey(text))?.spellings;
    return makers ? [text.toLowerCase(), capitalised].filter((each) => !makers.includes(each)) : [];
  }
  if (text.includes(' ')) return [text.replace(' ', '')];
  const isWord = (part: string): boolean => part.length > 1 && !!(lexicon.lookup(part) ?? lexicon.noun(part));
  return [...text].flatMap((_, cut) => {
    const halves = [text.slice(0, cut), text.slice(cut)];
    return halves.every(isWord) ? halves.join(' ') : [];
  });
}

/** Every way in which a form could drift: its term's other forms, another case or spacing, a typo. */
export function driftsOf(form: Form, lexicon: Lexicon): Drift[] {
  const { text, script } = form;
  const key = englishKey(text);
  const term = termsOf(form, undefined, lexicon).find(({ forms }) =>
    forms.some((each) => !each.isLoose && englishKey(each.text) === key),
  );
  const listed = (term?.forms ?? []).filter(
    (each) =>
      !each.isLoose && englishKey(each.text) !== key && !(script === 'korean' && each.script === script),
  );
  const typos = script === 'loanword' && /^[가-힣]{3,}$/.test(text) ? typosOf(text) : [];
  const made = [...relettered(form, lexicon), ...typos.filter((typo) => !lexicon.lookup(typo))];
  return [...listed, ...made.map((each) => ({ text: each, script }))]
    .filter((each) => each.text !== text)
    .map((each) => ({ text: each.text, kind: kindOf(each, form) }));
}

/** In running text, where a writer is free to choose. */
export function canDrift(word: Occurrence): boolean {
  const { block, guard, isPart } = word;
  const isProse = block.kind === 'paragraph' && !isCited(block, word.start);
  return isProse && !guard && !isPart && locate(block, word).lock === undefined;
}

/** The post's source with these words replaced and their particles mended. Of two that overlap, the later is left. */
export function plant(
  post: Post,
  changes: readonly (readonly [Occurrence, Drift])[],
  lexicon: Lexicon,
): { source: string; planted: Planted[] } {
  const located = changes.map(([word, drift]) => ({ word, drift, ...locate(word.block, word) }));
  const edits: Edit[] = [];
  const planted: Planted[] = [];
  let shift = 0;
  for (const { word, drift, start, end } of located.sort((a, b) => a.start - b.start)) {
    const particle = particleFor(word.block, word, { use: drift.text }, lexicon);
    // A neighbour that drifts too would make the pair a phrase of its own.
    if (particle === 'unknown' || start <= (edits.at(-1)?.end ?? -2) + 1) continue;
    planted.push({
      ...drift,
      expected: word.text,
      start: start + shift,
      end: start + shift + drift.text.length,
    });
    const own: Edit[] = [{ start, end, text: drift.text }];
    if (particle) own.push({ ...locate(word.block, particle), text: particle.text });
    for (const edit of own) shift += edit.text.length - (edit.end - edit.start);
    edits.push(...own);
  }
  return { source: applyEdits(post.source, edits), planted };
}
