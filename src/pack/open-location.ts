import { boundedStream } from './bounded-stream';
import type { FileLocation } from './files';

/** The bytes at a location, given the input file that is or holds them. */
export async function openLocation(location: FileLocation, source: Blob): Promise<Blob> {
  const entry = location.zipEntry;
  const end = entry ? entry.dataOffset + entry.compressedSize : location.size;
  if (entry ? source.size < end : source.size !== end) {
    throw new Error(`${location.source} has changed since the pack was read. Add it again.`);
  }
  if (!entry) return source;

  const packed = source.slice(entry.dataOffset, end);
  if (entry.method === 'stored') return packed;

  // The browser builds this blob outside the script's heap, and pages a large one to disk.
  const stream = packed
    .stream()
    .pipeThrough(new DecompressionStream('deflate-raw'))
    .pipeThrough(boundedStream(location.size));
  const unpacked = await new Response(stream).blob().catch(() => undefined);
  if (unpacked?.size === location.size) return unpacked;
  throw new Error(
    `${entry.name} could not be unpacked from ${location.source}: the zip is damaged, or the ` +
      'browser has no room for the file. Unzip it and add the folder.',
  );
}
