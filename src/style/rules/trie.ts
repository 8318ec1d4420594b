import { isAlphanumeric, isSpace, runEnd, unitAt } from '../../terms/hangul/letters.ts';

/** Words by their characters, so that a search costs the same for two words as for two thousand. */
interface Trie<Value> {
  readonly next: Map<number, Trie<Value>>;
  value?: Value;
}

function folded(code: number): number {
  if (code > 0xde) return code;
  if (isSpace(code)) return 0x20;
  return (code >= 0x41 && code <= 0x5a) || (code >= 0xc0 && code !== 0xd7) ? code + 0x20 : code;
}

function trieOf<Value>(words: ReadonlyMap<string, Value>): Trie<Value> {
  const root: Trie<Value> = { next: new Map() };
  for (const [word, value] of words) {
    let node = root;
    for (let index = 0; index < word.length; index++) {
      const code = folded(word.charCodeAt(index));
      const child = node.next.get(code) ?? { next: new Map() };
      node.next.set(code, child);
      node = child;
    }
    node.value = value;
  }
  return root;
}

/** Calls back for every occurrence of a word, in any letter case and across a line break. */
export type Search<Value> = (text: string, visit: (start: number, end: number, value: Value) => void) => void;

/** An English word is not looked for in the middle of another, unless `isAnywhere`. */
export function searchFor<Value>(words: ReadonlyMap<string, Value>, isAnywhere = false): Search<Value> {
  const root = trieOf(words);
  // Few pairs of characters start a word, and an array says so faster than the trie. A first character has a bit
  // for each one that may follow it.
  const followers = new Int32Array(0x10000);
  for (const [first, { next, value }] of root.next) {
    let bits = value === undefined ? 0 : -1;
    for (const second of next.keys()) bits |= 1 << second;
    followers[first] = bits;
  }

  return (text, visit) => {
    let second = folded(unitAt(text, 0));
    for (let start = 0; start < text.length; start++) {
      const first = second;
      second = start + 1 < text.length ? text.charCodeAt(start + 1) : 0;
      if (second !== 0x20 && second < 0xdf) second = folded(second);
      if (((followers[first] ?? 0) & (1 << second)) === 0) continue;
      if (!isAnywhere && isAlphanumeric(first) && isAlphanumeric(unitAt(text, start - 1))) continue;
      let node = root.next.get(first);
      for (let end = start + 1; node;) {
        if (node.value !== undefined) visit(start, end, node.value);
        const code = folded(unitAt(text, end));
        node = node.next.get(code);
        end = node && code === 0x20 ? runEnd(text, end, isSpace) : end + 1;
      }
    }
  };
}
