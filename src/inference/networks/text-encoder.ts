import type { Sequence, SequenceEncoder } from '../encoder/plan';
import type { FloatTensor } from '../safetensors';
import { addInto, toUnitVectors, type UnitVectors } from '../vectors';

export interface TextEncoder {
  /** One vector for each token of each text. */
  embed(texts: number[][]): Promise<UnitVectors[]>;
  dispose(): Promise<void>;
}

export function rowOf({ shape, data }: FloatTensor, row: number): Float32Array {
  return data.subarray(row * shape[1]!, (row + 1) * shape[1]!);
}

/**
 * The sum of each token's rows in some tables. They are looked up outside the network, because a
 * vocabulary's table is larger than the buffers that many GPUs allow.
 */
export function lookUp(...tables: [table: FloatTensor, rowByToken: number[]][]): Sequence {
  const [{ shape }, { length }] = tables[0]!;
  const width = shape[1]!;
  const states = new Float32Array(length * width);
  for (const [table, rows] of tables) {
    rows.forEach((row, at) =>
      addInto(states.subarray(at * width, (at + 1) * width), rowOf(table, row)),
    );
  }
  return states;
}

export function textEncoder(
  encoder: SequenceEncoder,
  statesOf: (ids: number[]) => Sequence,
): TextEncoder {
  return {
    dispose: encoder.dispose,
    async embed(texts) {
      const distinct = new Map(texts.map((ids) => [ids.join(), ids]));
      const outputs = await encoder.run([...distinct.values()].map(statesOf));
      const vectors = outputs.map((output) => toUnitVectors(output, encoder.outputWidth));
      const embedded = new Map([...distinct.keys()].map((key, at) => [key, vectors[at]!]));
      return texts.map((ids) => embedded.get(ids.join())!);
    },
  };
}
