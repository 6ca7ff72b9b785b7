import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Chunks } from '../../../formats/bytes';

/** After a kill or a power cut the file has its old content or its new, never part of either. */
export async function writeWhole(
  path: string,
  content: string | Uint8Array | Iterable<string> | { chunks: Chunks },
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${basename(path)}.${randomUUID()}.tmp`);
  try {
    const file = await open(draft, 'wx');
    try {
      const isWhole = typeof content === 'string' || content instanceof Uint8Array;
      await writeFile(
        file,
        isWhole ? content : 'chunks' in content ? content.chunks : encoded(content),
      );
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

const BUFFER_BYTES = 2 ** 20;

/**
 * All in one buffer, since it is written before it is filled again. Texts that were joined first would
 * live long enough to burden the garbage collector.
 */
function* encoded(texts: Iterable<string>): Generator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  let end = 0;
  for (const text of texts) {
    const mostBytes = 3 * text.length;
    if (end + mostBytes > BUFFER_BYTES) {
      yield buffer.subarray(0, end);
      end = 0;
    }
    if (mostBytes > BUFFER_BYTES) yield Buffer.from(text);
    else end += buffer.write(text, end);
  }
  yield buffer.subarray(0, end);
}
