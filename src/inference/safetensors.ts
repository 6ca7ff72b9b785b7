import type { Span } from './file-parts';
import { FLOAT_READERS } from './float-formats';
import { sliceOf, type StoredFile } from './stored-file';

export interface FloatTensor {
  shape: number[];
  data: Float32Array<ArrayBuffer>;
}

export interface TensorEntry extends Span {
  dtype: string;
  shape: number[];
}

export type ReadTensor = (name: string) => Promise<FloatTensor>;

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

const LENGTH_BYTES = 8;

/** Where each tensor lies. The file's hashes are pinned, so its header needs no other check. */
export async function readTensorIndex(file: StoredFile): Promise<Map<string, TensorEntry>> {
  const length = await sliceOf(file, { start: 0, bytes: LENGTH_BYTES }).arrayBuffer();
  const bytes = Number(new DataView(length).getBigUint64(0, true));
  const header: Header = JSON.parse(await sliceOf(file, { start: LENGTH_BYTES, bytes }).text());
  delete header.__metadata__;
  return new Map(
    Object.entries(header).map(([name, { dtype, shape, data_offsets: offsets }]) => [
      // The first BERT checkpoints keep TensorFlow's names for a norm's two tensors.
      name.replace(/\.gamma$/, '.weight').replace(/\.beta$/, '.bias'),
      { dtype, shape, start: LENGTH_BYTES + bytes + offsets[0], bytes: offsets[1] - offsets[0] },
    ]),
  );
}

export async function openTensors(file: StoredFile): Promise<ReadTensor> {
  const index = await readTensorIndex(file);
  return async (name) => {
    const entry = index.get(name);
    const toFloats = entry && FLOAT_READERS[entry.dtype];
    if (!toFloats) throw new Error(`The weights have no floating-point tensor ${name}`);
    return { shape: entry.shape, data: toFloats(await sliceOf(file, entry).arrayBuffer()) };
  };
}
