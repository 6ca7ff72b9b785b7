import { basename } from 'node:path';
import { fileCause } from '../hosts/node/errors';
import { readWithin } from '../hosts/node/find-files';
import { refuse } from './input-error';

/** A path on disk, or a file in memory, whose name gives its kind. */
export type FileSource = string | { name: string; content: string | Uint8Array };

export interface NamedBytes {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export async function bytesOf(
  source: FileSource,
  limit: 'textBytes' | 'subtitleBytes' = 'textBytes',
): Promise<NamedBytes> {
  if (typeof source !== 'string') {
    const { name, content } = source;
    const bytes =
      typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content);
    return { name, bytes };
  }
  const bytes = await readWithin(source, limit).catch((cause) => refuse(source, fileCause(cause)));
  return { name: basename(source), bytes };
}
