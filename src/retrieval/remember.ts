import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { VectorStore } from './types';

/** Part of every key. Raise it when the same input would give other vectors. */
const VECTORS_VERSION = 1;

export const hashOf = (content: Uint8Array | string): string =>
  bytesToHex(sha256(typeof content === 'string' ? utf8ToBytes(content) : content));

/**
 * The stored value for these inputs, computed once however many ask. Devices differ in their last
 * digits, which can move a frame across a threshold, so a value that cannot be stored is an error.
 */
export async function remember<Value>(
  store: VectorStore,
  inputs: unknown[],
  compute: () => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  signal?.throwIfAborted();
  const key = hashOf(JSON.stringify([VECTORS_VERSION, ...inputs]));
  const computeAndKeep = async (): Promise<Value> => {
    const value = await compute();
    await store.put(key, value);
    return value;
  };
  const storedOr = async (otherwise: () => Promise<Value>): Promise<Value> =>
    ((await store.get(key)) as Value | undefined) ?? otherwise();
  return storedOr(() => store.exclusively(key, () => storedOr(computeAndKeep), signal));
}
