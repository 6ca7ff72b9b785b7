import { batchesByLength } from '../batches';
import type { Session } from '../runtime';
import type { FloatTensor } from '../safetensors';
import { toUnitVectors, type UnitVectors } from '../vectors';

export interface TextEncoder {
  /** One vector for each token of each text. */
  embed(texts: number[][]): Promise<UnitVectors[]>;
  dispose(): Promise<void>;
}

export interface TextInputs {
  width: number;
  /**
   * Writes a text's embeddings. They are looked up outside the graph, because a vocabulary's table
   * is larger than the buffers that many GPUs allow.
   */
  lookUp(ids: number[], states: Float32Array): void;
  /** What to add to the attention scores of texts of these lengths, padded to `longest`. */
  mask(lengths: number[], longest: number): FloatTensor;
}

/** Low enough that the softmax gives exactly 0, and finite, since shaders need not have infinity. */
export const MASKED = -1e9;

const BATCH = { paddedLength: 1024, items: 64 };

/** ONNX Runtime's four-wide shaders need a multiple of 4, and it compiles others for 8 or fewer. */
export const paddedLength = ({ onGpu }: Session, tokens: number): number =>
  onGpu ? Math.max(12, Math.ceil(tokens / 4) * 4) : tokens;

export function rowOf({ shape, data }: FloatTensor, row: number): Float32Array {
  return data.subarray(row * shape[1]!, (row + 1) * shape[1]!);
}

export function textEncoder(session: Session, { width, lookUp, mask }: TextInputs): TextEncoder {
  async function embedBatch(texts: number[][]): Promise<UnitVectors[]> {
    const lengths = texts.map((ids) => ids.length);
    const longest = paddedLength(session, Math.max(...lengths));
    const data = new Float32Array(texts.length * longest * width);
    texts.forEach((ids, at) => lookUp(ids, data.subarray(at * longest * width)));
    const output = await session.run({
      states: { shape: [texts.length, longest, width], data },
      mask: mask(lengths, longest),
    });
    const outputWidth = output.shape[2]!;
    return lengths.map((length, at) => {
      const start = at * longest * outputWidth;
      return toUnitVectors(output.data.slice(start, start + length * outputWidth), outputWidth);
    });
  }

  return {
    dispose: session.dispose,
    async embed(texts) {
      const distinct = [...new Map(texts.map((ids) => [ids.join(), ids])).values()];
      const lengths = distinct.map((ids) => ids.length);
      const embedded = new Map<string, UnitVectors>();
      for (const indexes of batchesByLength(lengths, BATCH)) {
        const batch = indexes.map((index) => distinct[index]!);
        const vectors = await embedBatch(batch);
        batch.forEach((ids, at) => embedded.set(ids.join(), vectors[at]!));
      }
      return texts.map((ids) => embedded.get(ids.join())!);
    },
  };
}
