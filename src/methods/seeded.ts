import { sha256 } from '@noble/hashes/sha2.js';

const encoder = new TextEncoder();

/**
 * A number in [0, 1) that depends only on its arguments. Unlike a generator's stream, one
 * question's draw stays the same when others are added, dropped or run in another shard.
 */
export function seededFraction(seed: number, ...labels: (string | number)[]): number {
  const hash = sha256(encoder.encode(JSON.stringify([seed, ...labels])));
  return Number(new DataView(hash.buffer, hash.byteOffset).getBigUint64(0) >> 11n) / 2 ** 53;
}

export function seededOrder<T>(items: T[], seed: number, labelOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, rank: seededFraction(seed, labelOf(item)) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
