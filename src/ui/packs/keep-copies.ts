import { packStore } from '../stores';
import type { GivenFile } from '../components/given-files';

/** Enough for a pack's tables, subtitles and a few clips, without doubling a large collection. */
const KEPT_BYTES_PER_PACK = 200e6;

/** Copies the smallest files into the browser's storage, so that a reload need not ask for them. */
export async function keepCopies(packId: string, files: GivenFile[]): Promise<Map<string, Blob>> {
  const kept = await packStore.files(packId);
  let room = [...kept.values()].reduce((left, { size }) => left - size, KEPT_BYTES_PER_PACK);
  for (const { path, file } of files.toSorted((a, b) => a.file.size - b.file.size)) {
    if (kept.has(path)) continue;
    room -= file.size;
    if (room < 0) break;
    try {
      // A stored File can be a mere reference, which breaks when the original moves.
      const copy = new Blob([await file.arrayBuffer()], { type: file.type });
      await packStore.putFile(packId, path, copy);
      kept.set(path, copy);
    } catch {
      // With storage full, the page asks for the file again after a reload, as for a large one.
      break;
    }
  }
  return kept;
}
