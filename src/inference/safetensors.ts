import { sliceOf, type Span, type StoredFile } from './file-parts';
import { FLOAT_FORMATS } from './float-formats';

export interface FloatTensor {
  shape: number[];
  data: Float32Array<ArrayBuffer>;
}

export interface TensorEntry extends Span {
  dtype: string;
  shape: number[];
}

export type ReadTensor = (name: string) => Promise<FloatTensor>;

const LENGTH_BYTES = 8;
/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;

const isSizes = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every((size) => Number.isSafeInteger(size) && size >= 0);

const damaged = (why: string): Error => new Error(`The weights are not safetensors: ${why}`);

/** Where each tensor lies. */
export async function readTensorIndex(file: StoredFile): Promise<Map<string, TensorEntry>> {
  const length = await sliceOf(file, { start: 0, bytes: LENGTH_BYTES }).arrayBuffer();
  const bytes = Number(new DataView(length).getBigUint64(0, true));
  if (bytes > MAX_HEADER_BYTES) throw damaged('their header is too long');
  const header = parseHeader(await sliceOf(file, { start: LENGTH_BYTES, bytes }).text());
  delete header.__metadata__;
  return new Map(
    Object.entries(header).map(([name, entry]) => {
      const { dtype, shape, data_offsets: offsets } = Object(entry);
      const isSpan = isSizes(offsets) && offsets.length === 2 && offsets[0]! <= offsets[1]!;
      if (typeof dtype !== 'string' || !isSizes(shape) || !isSpan) {
        throw damaged(`${name} lacks a type, a shape or a place`);
      }
      const [start, end] = offsets as [number, number];
      return [
        // The first BERT checkpoints keep TensorFlow's names for a norm's two tensors.
        name.replace(/\.gamma$/, '.weight').replace(/\.beta$/, '.bias'),
        { dtype, shape, start: LENGTH_BYTES + bytes + start, bytes: end - start },
      ];
    }),
  );
}

function parseHeader(text: string): Record<string, unknown> {
  try {
    if (text.startsWith('{')) return JSON.parse(text);
  } catch {
    // Reported below.
  }
  throw damaged('their header is not a JSON object');
}

export async function openTensors(file: StoredFile): Promise<ReadTensor> {
  const index = await readTensorIndex(file);
  return async (name) => {
    const entry = index.get(name);
    const format = entry && FLOAT_FORMATS.get(entry.dtype);
    if (!format) throw new Error(`The weights have no floating-point tensor ${name}`);
    if (entry.shape.reduce((bytes, size) => bytes * size, format.bytes) !== entry.bytes) {
      throw damaged(`the shape of ${name} does not fit its size`);
    }
    return { shape: entry.shape, data: format.read(await sliceOf(file, entry).arrayBuffer()) };
  };
}
