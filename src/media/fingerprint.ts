import type { VideoBytes } from './types';

const CHUNK_BYTES = 4 * 2 ** 20;

/**
 * SHA-256 over the SHA-256 of each 4 MiB chunk, in hexadecimal. Web Crypto cannot hash a stream,
 * so this is how every byte counts while only one chunk is in memory.
 */
export async function fingerprint(file: VideoBytes): Promise<string> {
  const chunkCount = Math.ceil(file.size / CHUNK_BYTES);
  const hashes = new Uint8Array(chunkCount * 32);
  for (let index = 0; index < chunkCount; index++) {
    const chunk = file.slice(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
    hashes.set(await sha256(await chunk.arrayBuffer()), index * 32);
  }
  return Array.from(await sha256(hashes), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const sha256 = async (bytes: BufferSource): Promise<Uint8Array> =>
  new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
