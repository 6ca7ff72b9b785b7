import { packStore } from '../stores';
import { fileKind, withoutClutter } from '../../pack/file-kinds';
import type { GivenFile } from '../components/given-files';

/** Enough for a pack's tables, subtitles and a few clips, without doubling a large collection. */
const KEPT_BYTES_PER_PACK = 200e6;

/** Copies the smallest files into the browser's storage, so that a reload need not ask for them. */
export async function keepCopies(packId: string, files: GivenFile[]): Promise<Map<string, Blob>> {
  const kept = await packStore.files(packId);
  let room = [...kept.values()].reduce((left, { size }) => left - size, KEPT_BYTES_PER_PACK);
  // What no pack reads, such as a folder's `.env` or `.git`, must not take room or enter a backup.
  const fitting = withoutClutter(files)
    .filter(({ path }) => fileKind(path) && !kept.has(path))
    .sort((a, b) => a.file.size - b.file.size)
    .filter(({ file }) => (room -= file.size) >= 0);
  try {
    for (const batch of batchesOf(fitting)) {
      const copies = await Promise.all(batch.map(copyOf));
      await packStore.putFiles(packId, copies);
      for (const [path, copy] of copies) kept.set(path, copy);
    }
  } catch {
    // With storage full, the page asks for the file again after a reload, as for a large one.
  }
  return kept;
}

const BATCH = { files: 50, bytes: 2e6 };

/** Small files share a transaction. A large one goes alone, so that only it is lost to a full store. */
function* batchesOf(files: GivenFile[]): Generator<GivenFile[]> {
  let batch: GivenFile[] = [];
  for (const given of files) {
    const bytes = batch.reduce((sum, { file }) => sum + file.size, given.file.size);
    if (batch.length && (batch.length === BATCH.files || bytes > BATCH.bytes)) {
      yield batch;
      batch = [];
    }
    batch.push(given);
  }
  if (batch.length) yield batch;
}

/** A stored File can be a mere reference, which breaks when the original moves. */
const copyOf = async ({ path, file }: GivenFile): Promise<[path: string, copy: Blob]> => [
  path,
  new Blob([await file.arrayBuffer()], { type: file.type }),
];
