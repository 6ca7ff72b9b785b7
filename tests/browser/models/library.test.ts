import { expect, onTestFinished, test, vi } from 'vitest';
import { openTensors } from '../../../src/inference/safetensors';
import { folderOf, tinyLibrary } from './tiny-library';

const id = 'roberta-large';

test('a model is absent, partial, ready, and absent again once removed', async () => {
  const { library, server } = tinyLibrary();
  const { files, downloadBytes } = library.model(id);
  expect(await library.state(id)).toEqual({ kind: 'absent' });

  server.failing = (path) => path.endsWith('.safetensors');
  await expect(library.download(id)).rejects.toThrow('model.safetensors could not be downloaded');
  expect(await library.state(id)).toEqual({ kind: 'partial', bytes: files.tokenizer.bytes });
  await expect(library.read(id)).rejects.toThrow('Download it');

  server.failing = () => false;
  await library.download(id);
  expect(await tinyLibrary().library.state(id)).toEqual({ kind: 'ready', bytes: downloadBytes });

  await library.addFromFolder('clip-vit-b32', folderOf('clip-vit-b32'));
  await library.remove(id);
  expect(await library.state(id)).toEqual({ kind: 'absent' });
  expect((await library.state('clip-vit-b32')).kind).toBe('ready');
});

test('two downloads at once fetch each file once', async () => {
  const { library, server } = tinyLibrary();
  await Promise.all([library.download(id), library.download(id)]);
  expect(server.requests).toHaveLength(2);
});

test('a folder needs no hub, and only the blocks that are run are kept', async () => {
  const { library, server } = tinyLibrary();
  const others = [new File(['{}'], 'tokenizer.json'), new File(['# Model'], 'README.md')];
  await library.addFromFolder(id, [...others, ...folderOf(id)]);
  expect(server.requests).toEqual([]);

  const read = await openTensors((await library.read(id)).weights);
  expect((await read('roberta.encoder.layer.1.output.dense.weight')).shape).toEqual([32, 64]);
  await expect(read('roberta.encoder.layer.2.output.dense.weight')).rejects.toThrow('lacks bytes');
});

test('a copy from a folder shows progress, and a cancelled one keeps its parts', async () => {
  const { library } = tinyLibrary();
  const cancel = new AbortController();
  await expect(
    library.addFromFolder(id, folderOf(id), {
      signal: cancel.signal,
      onProgress: () => cancel.abort(),
    }),
  ).rejects.toMatchObject({ name: 'AbortError' });
  expect((await library.state(id)).kind).toBe('partial');

  const shares: number[] = [];
  await library.addFromFolder(id, folderOf(id), {
    onProgress: ({ loadedBytes, totalBytes }) => shares.push(loadedBytes / totalBytes),
  });
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

test('a folder with a missing, cut or altered file is refused by name', async () => {
  const { library } = tinyLibrary();
  const [tokenizer, weights] = folderOf(id) as [File, File];
  const add = (...content: BlobPart[]) =>
    library.addFromFolder(id, [tokenizer, new File(content, weights.name)]);
  await expect(library.addFromFolder(id, [tokenizer])).rejects.toThrow('no model.safetensors');
  await expect(add(weights.slice(0, 134))).rejects.toThrow(/safetensors.*134 bytes instead of/);
  await expect(add(weights.slice(0, 50_000), 'four', weights.slice(50_004))).rejects.toThrow(
    'its contents differ',
  );
  expect((await library.state(id)).kind).toBe('partial');
});

test('a full disk is explained', async () => {
  const full = new DOMException('Quota exceeded.', 'QuotaExceededError');
  const put = vi.spyOn(Cache.prototype, 'put').mockRejectedValue(full);
  onTestFinished(() => put.mockRestore());
  await expect(tinyLibrary().library.download(id)).rejects.toThrow(/no room to store RoBERTa/);
});
