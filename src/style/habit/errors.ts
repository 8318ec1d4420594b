// A site may have settled on what the lexicon calls an error. It is told so once, and not at each use.
import { englishKey } from '../../base/english-key.ts';
import { type Correction, correctionOf } from '../../terms/corrections.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { formOf } from '../../terms/term.ts';
import type { HabitIndex } from './habit.ts';

export interface SettledError {
  readonly text: string;
  /** What it would be mended to. */
  readonly replacement: string;
  readonly uses: number;
  readonly posts: number;
}

const SETTLED = { uses: 6, posts: 3, ratio: 2 };

function countOf(text: string, habit: HabitIndex): { uses: number; posts: number } {
  const entries = habit
    .entriesOf(englishKey(text))
    .filter((each) => each.text === text && each.mark !== 'code');
  return {
    uses: entries.reduce((sum, { uses }) => sum + uses, 0),
    posts: new Set(entries.flatMap(({ spread }) => spread.posts)).size,
  };
}

function weighed({ error, right }: Correction, habit: HabitIndex): SettledError & { isSettled: boolean } {
  const { uses, posts } = countOf(error, habit);
  const rivals = right.map((text) => countOf(text, habit).uses);
  const isSettled =
    uses >= SETTLED.uses && posts >= SETTLED.posts && uses >= SETTLED.ratio * rivals.reduce((a, b) => a + b);
  return {
    text: error,
    replacement: right[rivals.indexOf(Math.max(...rivals))] ?? error,
    uses,
    posts,
    isSettled,
  };
}

/** What to mend an error to: the right form that the site writes most. Undefined where it has settled on the error. */
export function rightFormFor(correction: Correction, habit: HabitIndex): string | undefined {
  const { replacement, isSettled } = weighed(correction, habit);
  return isSettled ? undefined : replacement;
}

/** The error in a word or a compound, if the site has settled on it. */
export function settledErrorIn(word: string, habit: HabitIndex, lexicon: Lexicon): SettledError | undefined {
  const correction = correctionOf(formOf(word, lexicon), lexicon);
  if (!correction) return undefined;
  const { isSettled, ...error } = weighed(correction, habit);
  return isSettled ? error : undefined;
}

/** All that a check is quiet about for this reason, the most widespread first. */
export function settledErrors(habit: HabitIndex, lexicon: Lexicon): SettledError[] {
  // A form's uses are spread over its marks, of which one has two or more.
  const words = habit.keysWith(2, /./).flatMap((key) => habit.entriesOf(key).map(({ text }) => text));
  return [...new Set(words)]
    .flatMap((word) => {
      const error = settledErrorIn(word, habit, lexicon);
      return error?.text === word ? error : [];
    })
    .sort((a, b) => b.posts - a.posts || b.uses - a.uses);
}
