import { boundedStream } from '../base/bounded-stream';
import { oncePerObject } from '../base/memoise';
import type { FileLocation } from './files';

/**
 * Unpacking a long video takes many seconds and its size in disk space, so whoever asks again gets
 * the same copy while it is under way or in use. By zip, then by the entry's place in it.
 */
const copiesOf = oncePerObject<Blob, Map<string, Promise<Blob> | WeakRef<Blob>>>(() => new Map());

/** The input file that is or holds a location. For a folder of frames, a video made of its pictures. */
export async function holderOf(
  { source, frames }: FileLocation,
  openSource: (source: string) => Blob | Promise<Blob>,
): Promise<Blob> {
  if (!frames) return openSource(source);
  const pictures: Blob[] = [];
  for (const file of frames.files) {
    pictures.push(await openLocation(file, await openSource(file.source)));
  }
  return (await import('./videos/frames-video')).framesVideo(pictures, frames.perSecond);
}

/** The bytes at a location, given what `holderOf` gives for it. */
export async function openLocation(location: FileLocation, source: Blob): Promise<Blob> {
  if (location.frames) return source;
  const entry = location.zipEntry;
  const end = entry ? entry.dataOffset + entry.compressedSize : location.size;
  if (entry ? source.size < end : source.size !== end) {
    throw new Error(`${location.source} has changed since the pack was read. Add it again.`);
  }
  if (!entry) return source;

  const packed = source.slice(entry.dataOffset, end);
  if (entry.method === 'stored') return packed;

  const ofSource = copiesOf(source);
  const place = [entry.dataOffset, end, location.size].join();
  const known = ofSource.get(place);
  const copy = known instanceof WeakRef ? known.deref() : known;
  if (copy) return copy;
  const unpacking = inflate(packed, location, entry.name);
  ofSource.set(place, unpacking);
  unpacking.then(
    (blob) => ofSource.set(place, new WeakRef(blob)),
    () => ofSource.delete(place),
  );
  return unpacking;
}

async function inflate(packed: Blob, location: FileLocation, name: string): Promise<Blob> {
  // The browser builds this blob outside the script's heap, and pages a large one to disk.
  const stream = packed
    .stream()
    .pipeThrough(new DecompressionStream('deflate-raw'))
    .pipeThrough(boundedStream(location.size));
  const unpacked = await new Response(stream).blob().catch(() => undefined);
  if (unpacked?.size === location.size) return unpacked;
  throw new Error(
    `${name} could not be unpacked from ${location.source}: the zip is damaged, or the ` +
      'browser has no room for the file. Unzip it and add the folder.',
  );
}
