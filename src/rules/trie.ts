import { isAlphanumeric, isSpace, runEnd } from '../hangul/letters.ts';

/** Words by their characters, so that a search costs the same for two words as for two thousand. */
export interface Trie<Value> {
  readonly next: Map<number, Trie<Value>>;
  value?: Value;
}

function folded(code: number): number {
  if (code > 0xde) return code;
  if (isSpace(code)) return 0x20;
  return (code >= 0x41 && code <= 0x5a) || (code >= 0xc0 && code !== 0xd7) ? code + 0x20 : code;
}

export function trieOf<Value>(words: ReadonlyMap<string, Value>): Trie<Value> {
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
export function eachOccurrence<Value>(
  root: Trie<Value>,
  text: string,
  visit: (start: number, end: number, value: Value) => void,
): void {
  for (let start = 0; start < text.length; start++) {
    let node = root.next.get(folded(text.charCodeAt(start)));
    if (!node || (isAlphanumeric(text.charCodeAt(start)) && isAlphanumeric(text.charCodeAt(start - 1))))
      continue;
    for (let end = start + 1; node;) {
      if (node.value !== undefined) visit(start, end, node.value);
      if (end === text.length) break;
      const code = folded(text.charCodeAt(end));
      node = node.next.get(code);
      end = node && code === 0x20 ? runEnd(text, end, isSpace) : end + 1;
    }
  }
}
