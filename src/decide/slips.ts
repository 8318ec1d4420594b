// A word that no dictionary has and that stands once on the site, beside the word that it all but spells.
// The model knows too little of such a word to score it, so it is reported on the post's own evidence, and never fixed.
import { englishKey } from '../base/english-key.ts';
import { addTo } from '../base/grouped.ts';
import { once } from '../base/memo.ts';
import { type Count, type Counts, total } from '../style/habit/counts.ts';
import { isError } from '../terms/corrections.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { FLAGS, FORM, guardIn, IS_LISTED, occurrenceAt, ROW, scriptIn } from '../terms/occurrences.ts';
import type { Post } from '../terms/post.ts';
import type { Occurrence } from '../terms/types.ts';
import { keysBetween, takesEnding } from '../terms/typos.ts';
import { type Usage, usesOf } from '../terms/usage.ts';
import { HONORIFIC } from './model/features.ts';
import type { Setting } from './options.ts';

export interface Slip {
  readonly occurrence: Occurrence;
  readonly wanted: Pick<Count, 'text' | 'inPost'>;
}

/** Uses in the post, which make up for a short word or a second wrong key. */
const OFTEN = 3;

function isLikely(keys: number, { text, inPost }: Slip['wanted']): boolean {
  if (keys === 1) return text.length > 2 || inPost >= OFTEN;
  return keys === 2 && text.length > 3 && inPost >= OFTEN;
}

/** A slip leaves a word's first syllable or its last. */
const endsOf = (word: string): number[] => [word.charCodeAt(0), -word.charCodeAt(word.length - 1)];

function byEnds(forms: readonly number[], usage: Usage): Map<number, Slip['wanted'][]> {
  const filed = new Map<number, Slip['wanted'][]>();
  for (const form of forms) {
    const word = { text: usage.forms[form] as string, inPost: usesOf(usage, form, 'plain') };
    for (const end of endsOf(word.text)) addTo(filed, end, word);
  }
  return filed;
}

/** A rare error is no sure one where the post lacks its right form: 테입 is 테이프, but not in a post that is full of 타입. */
function isAccountedFor(text: string, lexicon: Lexicon, counts: Counts): boolean {
  const spelling = lexicon.spellingOf(text);
  if (spelling?.grade !== 'error') return spelling !== undefined || lexicon.isOtherLoanword(text);
  return !!lexicon.votesFor(text) || spelling.right.some((right) => counts.inPost(englishKey(right)) > 0);
}

export function slipsIn(post: Post, { lexicon, counts, isOff, isBanned, isGlossed }: Setting): Slip[] {
  if (isOff('spelling')) return [];
  const { tokens, usage } = post;
  const seen = new Uint8Array(usage.forms.length);
  const listed: number[] = [];
  const lone: Occurrence[] = [];
  for (let row = 0; row < tokens.length; row += ROW) {
    const form = tokens[row + FORM] as number;
    const flags = tokens[row + FLAGS] as number;
    if (scriptIn(flags) !== 'loanword' || guardIn(flags) || seen[form]) continue;
    seen[form] = 1;
    const text = usage.forms[form] as string;
    if (text.includes(' ')) continue;
    if (flags & IS_LISTED) listed.push(form);
    const isKnown = flags & IS_LISTED && lexicon.spellingOf(text)?.grade !== 'error';
    if (!isKnown && usesOf(usage, form, 'plain') === 1) lone.push(occurrenceAt(post, row, lexicon));
  }
  const filed = once(() => byEnds(listed, usage));

  return lone.flatMap((occurrence) => {
    const { text, block, end } = occurrence;
    if (isAccountedFor(text, lexicon, counts)) return [];
    const [nearest] = endsOf(text)
      .flatMap((each) => filed().get(each) ?? [])
      .map((wanted) => ({ wanted, keys: keysBetween(text, wanted.text) }))
      .filter(({ wanted, keys }) => isLikely(keys, wanted) && !takesEnding(text, wanted.text))
      .filter(
        ({ wanted }) =>
          !isError({ text: wanted.text, script: 'loanword' }, lexicon) && !isBanned(wanted.text),
      )
      .sort((a, b) => a.keys - b.keys || b.wanted.inPost - a.wanted.inPost);
    if (!nearest || total(counts.of(englishKey(text))).uses > 0) return [];
    return isGlossed(text) || HONORIFIC.test(block.text.slice(end))
      ? []
      : { occurrence, wanted: nearest.wanted };
  });
}
