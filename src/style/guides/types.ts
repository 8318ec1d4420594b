import type { Message } from '../../base/message.ts';
import type { Parse } from '../../markdown/types.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import type { ReadPost } from '../../terms/post.ts';
import type { Form } from '../../terms/types.ts';
import type { RuleSet } from '../rules/types.ts';

export interface GuideFile {
  /** Relative to the site. */
  readonly path: string;
  readonly source: string;
  /** The folder or glob in which it was found with others. It need not be a guide itself. */
  readonly foundUnder?: string;
  /** Another file of the site, by its path from this one. */
  readonly imported?: (path: string) => GuideFile | undefined;
}

export interface GuideReader {
  readonly parse: Parse;
  readonly lexicon: Lexicon;
  readonly readPost: ReadPost;
}

export type Notify = (notice: Message) => void;

export interface Excerpt {
  readonly path: string;
  readonly line: number;
  /** The sentence, bullet or table row. */
  readonly text: string;
  /** What it stands under, outermost first: heading, lead-in, parent bullet, table header. */
  readonly context: readonly string[];
  /** False for a general rule, such as 기술 용어는 영어로 쓴다. */
  readonly namesWord: boolean;
  /** It is a glossary's row with no condition, or says beyond doubt which form to write in place of which. */
  readonly isClear?: boolean;
}

/** Mere mentions and general rules fill a term's advice up to this many excerpts. */
export const MAX_EXCERPTS = 4;

/** A term's known forms. */
export interface TermQuery {
  /** Empty for a Korean compound. */
  readonly english: string;
  /** Its spellings as a loanword. */
  readonly hangul: readonly string[];
  /** Its translations. */
  readonly korean: readonly string[];
  readonly isName: boolean;
}

export function queryFor(english: string, forms: readonly Form[], isName: boolean): TermQuery {
  const [hangul, korean]: [string[], string[]] = [[], []];
  for (const { text, script } of forms) {
    const texts = script === 'loanword' ? hangul : korean;
    if (script !== 'english' && !texts.includes(text)) texts.push(text);
  }
  return { english, hangul, korean, isName };
}

/** What an excerpt asks for a term, as exact forms. Both lists are empty where the reader abstains. */
export interface Advice {
  readonly excerpt: Excerpt;
  /** May hold a form that the query lacks. */
  readonly wanted: readonly string[];
  readonly unwanted: readonly string[];
}

/** The excerpts that name a term, then the general rules. Memoised. */
export type Advise = (term: TermQuery) => readonly Advice[];

/** What a site's guides add to a check. */
export interface Guides {
  readonly advise: Advise;
  /** Their English words, to which a loanword that no list has can be linked by its sound. */
  readonly english: () => readonly string[];
  /** Warnings for the forbidden words that the scan does not find, and that no advice would be asked for. */
  readonly unscanned: RuleSet;
  /** What `extends` would make of them. */
  readonly enforced: () => RuleSet;
  readonly files: readonly GuideFile[];
}
