import { sha256 } from '@noble/hashes/sha2.js';

const WORDS = 624;
const SHIFT = 397;

/** MT19937's `init_by_array`. The typed array wraps every sum to 32 bits. */
function seededState(key: number[]): Uint32Array {
  const state = new Uint32Array(WORDS);
  const mixed = (at: number, factor: number): number =>
    Math.imul(state[at - 1]! ^ (state[at - 1]! >>> 30), factor);

  state[0] = 19650218;
  for (let at = 1; at < WORDS; at++) state[at] = mixed(at, 1812433253) + at;

  let at = 1;
  const store = (word: number): void => {
    state[at++] = word;
    if (at < WORDS) return;
    state[0] = state[WORDS - 1]!;
    at = 1;
  };
  for (let step = 0; step < WORDS; step++) {
    const keyAt = step % key.length;
    store((state[at]! ^ mixed(at, 1664525)) + key[keyAt]! + keyAt);
  }
  for (let step = 1; step < WORDS; step++) store((state[at]! ^ mixed(at, 1566083941)) - at);
  state[0] = 0x80000000;
  return state;
}

function mersenneTwister(key: number[]): () => number {
  const state = seededState(key);
  let at = 0;
  return () => {
    const next = (at + 1) % WORDS;
    const joined = (state[at]! & 0x80000000) | (state[next]! & 0x7fffffff);
    let word = state[(at + SHIFT) % WORDS]! ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[at] = word;
    at = next;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  };
}

/** What Python's `random.Random(key).shuffle` makes of 0 … count - 1, for a key below 2^64. */
export function pythonShuffle(key: bigint, count: number): number[] {
  const low = Number(key & 0xffffffffn);
  const high = Number(key >> 32n);
  const draw = mersenneTwister(high ? [low, high] : [low]);

  const order = Array.from({ length: count }, (_, position) => position);
  for (let last = count - 1; last > 0; last--) {
    let other: number;
    do other = draw() >>> Math.clz32(last + 1);
    while (other > last);
    [order[last], order[other]] = [order[other]!, order[last]!];
  }
  return order;
}

/**
 * An order for options that a table lists with the right ones first, as their positions there.
 * It is DVBench's, whose scorer draws the same order from a question's id.
 */
export function drawnOrder(label: string, count: number, seed = 0): number[] {
  const digest = sha256(new TextEncoder().encode(`dvbench-prompt-v1\0${seed}\0${label}`));
  return pythonShuffle(new DataView(digest.buffer, digest.byteOffset).getBigUint64(0), count);
}
