import { sum } from '../base/averages';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Bytes in memory, on a disk or on the web, which need never be in memory together. */
export interface Bytes {
  size: number;
  between(start: number, end: number): Chunks;
}

export const inMemory = (bytes: Uint8Array): Bytes => ({
  size: bytes.length,
  between: (start, end) => [bytes.subarray(start, end)],
});

export const ofBlob = (blob: Blob): Bytes => ({
  size: blob.size,
  between: (start, end) => chunksOf(blob.slice(start, end).stream()),
});

export const partOf = (whole: Bytes, from: number, size: number): Bytes => ({
  size,
  between: (start, end) => whole.between(from + start, from + Math.min(end, size)),
});

export const inRow = (pieces: Bytes[]): Bytes => ({
  size: sum(pieces.map(({ size }) => size)),
  async *between(start, end) {
    let from = 0;
    for (const piece of pieces) {
      const [first, last] = [Math.max(start - from, 0), Math.min(end - from, piece.size)];
      if (first < last) yield* piece.between(first, last);
      from += piece.size;
    }
  },
});

/** A stream as bytes of unknown size, which can be read only from front to back. */
export function forwardOnly(content: AsyncIterator<Uint8Array>): Bytes {
  let held: Uint8Array = new Uint8Array();
  let heldAt = 0;
  return {
    size: Infinity,
    async *between(start, end) {
      for (;;) {
        const wanted = held.subarray(Math.max(0, start - heldAt), end - heldAt);
        if (wanted.length) yield wanted;
        if (heldAt + held.length >= end) return;
        const { value } = await content.next();
        if (!value) return;
        [heldAt, held] = [heldAt + held.length, value];
      }
    },
  };
}

export function joined(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(sum(chunks.map(({ length }) => length)));
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

async function gathered(content: Chunks): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of content) chunks.push(chunk);
  return joined(chunks);
}

export const readBytes = (
  bytes: Bytes,
  start = 0,
  end = bytes.size,
): Promise<Uint8Array<ArrayBuffer>> =>
  gathered(
    start < Math.min(end, bytes.size) ? bytes.between(start, Math.min(end, bytes.size)) : [],
  );

/** Safari cannot iterate over a stream. */
export async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

export function streamOf(content: Chunks): ReadableStream<Uint8Array<ArrayBuffer>> {
  const chunks = (async function* () {
    yield* content;
  })();
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await chunks.next();
      if (done) stream.close();
      else stream.enqueue(value as Uint8Array<ArrayBuffer>);
    },
    cancel: async () => void (await chunks.return()),
  });
}

export const unpacked = (content: Chunks, format: CompressionFormat): Chunks =>
  chunksOf(streamOf(content).pipeThrough(new DecompressionStream(format)));
