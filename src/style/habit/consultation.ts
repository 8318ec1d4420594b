import type { Entry, HabitIndex } from './habit.ts';
import { IN_SENTENCES } from './usage.ts';

type Posts = ReturnType<Entry['posts']>;

function overlap(one: Posts, other: Posts, except: number): boolean {
  if (one.size > other.size) return overlap(other, one, except);
  for (const post of one.keys()) if (post !== except && other.has(post)) return true;
  return false;
}

function sharePost(index: HabitIndex, key: string, other: string, except: number): boolean {
  for (const one of index.entriesOf(key))
    if (IN_SENTENCES.includes(one.mark))
      for (const two of index.entriesOf(other)) if (overlap(one.posts(), two.posts(), except)) return true;
  return false;
}

/** What one post asks of the habit. It keeps the answers, so that it can tell whether a recount changes any. */
export class Consultation {
  readonly #index: HabitIndex;
  readonly #self: number;
  readonly #keys: string[] = [];
  readonly #company = new Map<string, Map<string, boolean>>();

  constructor(index: HabitIndex, self: number) {
    this.#index = index;
    this.#self = self;
  }

  entriesOf(key: string): readonly Entry[] {
    this.#keys.push(key);
    return this.#index.entriesOf(key);
  }

  /** Tells whether some other post has both this key and a second one. */
  sharesPostWith(key: string): (other: string) => boolean {
    const answers = this.#company.get(key) ?? new Map<string, boolean>();
    this.#company.set(key, answers);
    return (other) => {
      let answer = answers.get(other);
      if (answer === undefined) answers.set(other, (answer = sharePost(this.#index, key, other, this.#self)));
      return answer;
    };
  }

  holdsUnder(recounted: HabitIndex): boolean {
    const isSame = (key: string): boolean => recounted.entriesOf(key) === this.#index.entriesOf(key);
    if (!this.#keys.every(isSame)) return false;
    for (const [key, answers] of this.#company)
      for (const [other, answer] of answers)
        if (sharePost(recounted, key, other, this.#self) !== answer) return false;
    return true;
  }
}
