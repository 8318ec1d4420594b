/** A slot holds six syllables, two to a number, and then the place of their value plus one. */
const SLOT = 4;
const FIRST_SLOTS = 1 << 12;
/** Past this, all is forgotten. It bounds the memory of a long-lived process. */
const MOST_SLOTS = 1 << 20;

/** Remembers a value for three numbers. It has no object for a key, so a look-up reads one place in memory. */
export class TokenTable<Value> {
  #slots = new Int32Array(FIRST_SLOTS * SLOT);
  #values: Value[] = [];

  get(a: number, b: number, c: number): Value | undefined {
    const place = this.#slots[this.#find(a, b, c) + 3] ?? 0;
    return place === 0 ? undefined : this.#values[place - 1];
  }

  add(a: number, b: number, c: number, value: Value): void {
    if (2 * SLOT * this.#values.length >= this.#slots.length) this.#grow();
    this.#put(a, b, c, this.#values.push(value));
  }

  /** The slot of this key, or the empty one where it belongs. */
  #find(a: number, b: number, c: number): number {
    const slots = this.#slots;
    const hash = Math.imul(a ^ Math.imul(b ^ Math.imul(c, 0x85ebca6b), 0xc2b2ae35), 0x9e3779b1);
    let at = (hash >>> (Math.clz32(slots.length) + 3)) * SLOT;
    while (slots[at + 3] !== 0 && (slots[at] !== a || slots[at + 1] !== b || slots[at + 2] !== c))
      at = (at + SLOT) & (slots.length - 1);
    return at;
  }

  #put(a: number, b: number, c: number, place: number): void {
    const at = this.#find(a, b, c);
    this.#slots[at] = a;
    this.#slots[at + 1] = b;
    this.#slots[at + 2] = c;
    this.#slots[at + 3] = place;
  }

  #grow(): void {
    const old = this.#slots;
    const isFull = old.length >= MOST_SLOTS * SLOT;
    this.#slots = new Int32Array(isFull ? old.length : 4 * old.length);
    if (isFull) return void (this.#values = []);
    for (let at = 0; at < old.length; at += SLOT)
      if (old[at + 3] !== 0) this.#put(old[at] ?? 0, old[at + 1] ?? 0, old[at + 2] ?? 0, old[at + 3] ?? 0);
  }
}
