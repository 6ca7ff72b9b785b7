import { baseName } from '../base/paths';
import type { DownloadControl } from './download-file';
import { partsOf } from './file-parts';
import type { HubModel, ModelFile } from './manifest';
import type { PartStore } from './part-store';

export async function copyFromFolder(
  model: HubModel,
  files: File[],
  store: PartStore,
  { signal, onProgress }: DownloadControl,
): Promise<void> {
  const wanted = Object.values(model.files);
  const source = `${model.repository} (revision ${model.revision.slice(0, 7)})`;
  // A chosen file knows its own name, but not the folder that it has in the repository.
  const missing = wanted.filter(({ name }) => !files.some((file) => file.name === baseName(name)));
  if (missing.length > 0) {
    const names = missing.map(({ name }) => name).join(' or ');
    throw new Error(`The folder has no ${names}. Choose a folder with the files of ${source}.`);
  }

  let loadedBytes = 0;
  async function copyIfIntact(file: File, expected: ModelFile): Promise<boolean> {
    let copiedBytes = 0;
    for (const part of partsOf(expected)) {
      signal?.throwIfAborted();
      const data = await file.slice(part.start, part.start + part.bytes).arrayBuffer();
      if (!(await store.putIfIntact(part, new Uint8Array(data)))) return false;
      copiedBytes += part.bytes;
      onProgress?.({ loadedBytes: loadedBytes + copiedBytes, totalBytes: model.downloadBytes });
    }
    loadedBytes += copiedBytes;
    return true;
  }
  async function copyFirstIntact(candidates: File[], expected: ModelFile): Promise<boolean> {
    for (const file of candidates) if (await copyIfIntact(file, expected)) return true;
    return false;
  }

  for (const expected of wanted) {
    // Subfolders can hold other files of the same name.
    const namesakes = files.filter(({ name }) => name === baseName(expected.name));
    const sameSize = namesakes.filter(({ size }) => size === expected.bytes);
    if (await copyFirstIntact(sameSize, expected)) continue;
    const problem =
      sameSize.length > 0
        ? 'its contents differ'
        : `it has ${namesakes[0]!.size} bytes instead of ${expected.bytes}`;
    throw new Error(
      `${expected.name} is not the file that ${model.label} needs: ${problem}. ` +
        `Get it again from ${source}.`,
    );
  }
}
