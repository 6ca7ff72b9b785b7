import {
  SplitDataWriter,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { inMemory, joined, type Bytes } from '../../src/formats/bytes';
import type { Shelf } from '../../src/pack/remote/types';
import { bytesOf, type Files } from './pack-files';

export function tarOf(files: Files) {
  function entry(name: string, content: Uint8Array, type = '0') {
    const header = Buffer.alloc(512);
    header.write(name.slice(0, 100));
    header.write(content.length.toString(8).padStart(11, '0'), 124);
    header.write(`        ${type}`, 148);
    header.write(
      `${header
        .reduce((sum, byte) => sum + byte, 0)
        .toString(8)
        .padStart(6, '0')}\0`,
      148,
    );
    return [header, content, Buffer.alloc(-content.length & 511)];
  }
  const entries = Object.entries(files).flatMap(([name, content]) => [
    ...(name.length > 100 ? entry('././@LongLink', bytesOf(`${name}\0`), 'L') : []),
    ...entry(name, bytesOf(content)),
  ]);
  return Buffer.concat([...entries, Buffer.alloc(1024)]);
}

export const cutInto = (bytes: Uint8Array, names: string[]) => {
  const size = Math.ceil(bytes.length / names.length);
  return Object.fromEntries(
    names.map((name, at) => [name, bytes.subarray(at * size, (at + 1) * size)]),
  );
};

export async function splitZipOf(
  files: Record<string, Uint8Array>,
  name = 'v',
  diskBytes = 100_000,
) {
  const disks: Uint8ArrayWriter[] = [];
  async function* nextDisk() {
    for (;;) yield disks[disks.push(new Uint8ArrayWriter()) - 1]!;
  }
  const writer = new ZipWriter(new SplitDataWriter(nextDisk(), diskBytes), {
    useWebWorkers: false,
    level: 0,
  });
  for (const [name, content] of Object.entries(files))
    await writer.add(name, new Uint8ArrayReader(content));
  await writer.close();
  const named = disks.map(async (disk, at) => [
    at === disks.length - 1 ? `${name}.zip` : `${name}.z${String(at + 1).padStart(2, '0')}`,
    await disk.getData(),
  ]);
  return Object.fromEntries(await Promise.all(named));
}

export function shelfInMemory(): Shelf {
  const kept = new Map<string, Bytes>();
  return {
    get: async (key) => kept.get(key),
    async put(key, content) {
      const chunks: Uint8Array[] = [];
      for await (const chunk of content) chunks.push(chunk);
      kept.set(key, inMemory(joined(chunks)));
    },
    remove: async (key) => void kept.delete(key),
  };
}
