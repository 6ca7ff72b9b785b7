import type { FileLocation } from '../pack/files';
import { openLocation } from '../pack/open-location';
import { inflatedEntry } from '../pack/videos/inflated-entry';
import { reasons, VideoError } from './reasons';
import type { VideoBytes } from './types';

/** Like `openLocation`, but a compressed zip entry is unpacked piece by piece as it is read. */
export async function openBytes(location: FileLocation, source: Blob): Promise<VideoBytes> {
  const entry = location.zipEntry;
  if (entry?.method !== 'deflated') return openLocation(location, source);
  const asStored: FileLocation = { ...location, zipEntry: { ...entry, method: 'stored' } };
  const { size, slice } = inflatedEntry(await openLocation(asStored, source), location.size);
  const damaged = (): Promise<never> => Promise.reject(new VideoError(reasons.damagedZip));
  return {
    size,
    slice: (start, end) => ({ arrayBuffer: () => slice(start, end).arrayBuffer().catch(damaged) }),
  };
}

export const bytesInMemory = (whole: ArrayBuffer): VideoBytes => ({
  size: whole.byteLength,
  slice: (start, end) => ({ arrayBuffer: async () => whole.slice(start, end) }),
});
