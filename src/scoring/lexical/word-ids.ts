/**
 * Numbers words in the order in which they come. Unlike a `Map`, it finds a word inside a text, so
 * only a new word becomes a string.
 */
export class WordIds {
  readonly words: string[] = [];
  readonly #hashes: number[] = [];
  /** Ids plus one, found by linear probing. At most half of the slots are used. */
  #slots = new Int32Array(256);

  find(word: string): number | undefined {
    const { length } = word;
    const stored = this.#slots[this.#slotOf(word, 0, length, hashOf(word, 0, length))]!;
    return stored === 0 ? undefined : stored - 1;
  }

  add(text: string, start = 0, end = text.length): number {
    const hash = hashOf(text, start, end);
    const slot = this.#slotOf(text, start, end, hash);
    const stored = this.#slots[slot]!;
    if (stored !== 0) return stored - 1;
    this.#hashes.push(hash);
    this.#slots[slot] = this.words.push(text.slice(start, end));
    if (2 * this.words.length > this.#slots.length) this.#grow();
    return this.words.length - 1;
  }

  /** Where the word is, or would go. */
  #slotOf(text: string, start: number, end: number, hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const id = slots[slot]! - 1;
      if (id < 0) return slot;
      if (this.#hashes[id] === hash && isAt(this.words[id]!, text, start, end)) return slot;
    }
  }

  #grow(): void {
    const slots = (this.#slots = new Int32Array(2 * this.#slots.length));
    const mask = slots.length - 1;
    this.#hashes.forEach((hash, id) => {
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = id + 1;
    });
  }
}

function isAt(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let at = start; at < end; at++) {
    if (text.charCodeAt(at) !== word.charCodeAt(at - start)) return false;
  }
  return true;
}

/** FNV-1a, with the well-mixed high bits folded into those that pick the slot. */
function hashOf(text: string, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}
