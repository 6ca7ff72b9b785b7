import type { VideoBytes } from '../files';

export interface InflateLimits {
  blockBytes: number;
  /** Recent blocks, kept because a demuxer often steps back a little. */
  keptBlocks: number;
}

/** A demuxer looks ahead in one place while it decodes in another, and rereads the file's start. */
const MAX_PASSES = 3;

type Packed = { stream(): ReadableStream<Uint8Array<ArrayBuffer>> };

interface Pass {
  nextBlock: number;
  blocks: AsyncGenerator<Uint8Array, void>;
}

/**
 * Reads a compressed zip entry at any position without ever holding it whole. Deflate cannot seek,
 * so a read runs on from the nearest pass that is behind it, or else starts a pass from the top.
 */
export function inflatedEntry(
  packed: Packed,
  size: number,
  { blockBytes, keptBlocks }: InflateLimits = { blockBytes: 2 ** 20, keptBlocks: 32 },
): VideoBytes {
  const kept = new Map<number, Uint8Array>();
  /** Most recently used first. */
  let passes: Pass[] = [];
  let lastRead: Promise<unknown> = Promise.resolve();

  async function blockAt(index: number): Promise<Uint8Array> {
    const known = kept.get(index);
    if (known) return known;
    const behind = passes.filter((pass) => pass.nextBlock <= index);
    const pass = behind.sort((a, b) => b.nextBlock - a.nextBlock)[0] ?? {
      nextBlock: 0,
      blocks: inflateBlocks(packed, size, blockBytes),
    };
    passes = [pass, ...passes.filter((other) => other !== pass)];
    for (const stale of passes.splice(MAX_PASSES)) await stale.blocks.return();
    for (;;) {
      const { value: block } = await pass.blocks.next().catch(() => ({ value: undefined }));
      if (!block) throw new Error('its zip is damaged');
      kept.set(pass.nextBlock, block);
      if (kept.size > keptBlocks) kept.delete(kept.keys().next().value!);
      if (pass.nextBlock++ === index) return block;
    }
  }

  async function read(start: number, end: number): Promise<ArrayBuffer> {
    const bytes = new Uint8Array(Math.max(0, end - start));
    for (let at = start; at < end;) {
      const block = await blockAt(Math.floor(at / blockBytes));
      const part = block.subarray(at % blockBytes).subarray(0, end - at);
      bytes.set(part, at - start);
      at += part.length;
    }
    return bytes.buffer;
  }

  return {
    size,
    slice: (start, end) => ({
      arrayBuffer() {
        const next = (): Promise<ArrayBuffer> => read(start, Math.min(end, size));
        return (lastRead = lastRead.then(next, next));
      },
    }),
  };
}

/** Whole blocks only, so an entry that unpacks to less than `size` lacks its last. */
async function* inflateBlocks(
  packed: Packed,
  size: number,
  blockBytes: number,
): AsyncGenerator<Uint8Array, void> {
  const reader = packed.stream().pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  let spare: Uint8Array = new Uint8Array();
  try {
    for (let start = 0; start < size; start += blockBytes) {
      const block = new Uint8Array(Math.min(blockBytes, size - start));
      for (let filled = 0; filled < block.length;) {
        const chunk = spare.length > 0 ? spare : (await reader.read()).value;
        if (!chunk) return;
        const part = chunk.subarray(0, block.length - filled);
        block.set(part, filled);
        filled += part.length;
        spare = chunk.subarray(part.length);
      }
      yield block;
    }
  } finally {
    await reader.cancel();
  }
}
