import type { Value } from '../onnx/graph';
import { Layers } from '../onnx/layers';
import { openSession } from '../runtime';
import type { FloatTensor } from '../safetensors';
import { addInto } from '../vectors';
import { MASKED, rowOf, textEncoder, type TextEncoder } from './text-encoder';
import type { NetworkSource } from './types';

const ROBERTA_PADDING_ID = 1;

/** What a checkpoint calls the layers of a block. */
export interface BlockNames {
  /** Query, key and value. */
  projections: string[];
  afterAttention: { linear: string; norm: string };
  widen: string;
  afterWidening: { linear: string; norm: string };
}

const NAMES: BlockNames = {
  projections: ['attention.self.query', 'attention.self.key', 'attention.self.value'],
  afterAttention: { linear: 'attention.output.dense', norm: 'attention.output.LayerNorm' },
  widen: 'intermediate.dense',
  afterWidening: { linear: 'output.dense', norm: 'output.LayerNorm' },
};

/** BERT or RoBERTa, cut off after `model.layer` blocks. */
export async function loadBert(source: NetworkSource): Promise<TextEncoder> {
  const { model, precision, read, gpu } = source;
  const { kind } = model.network;
  const words = await read(`${kind}.embeddings.word_embeddings.weight`);
  const positions = await read(`${kind}.embeddings.position_embeddings.weight`);
  const segment = rowOf(await read(`${kind}.embeddings.token_type_embeddings.weight`), 0);
  const width = segment.length;

  const layers = new Layers(read, model.network, precision);
  const input = layers.graph.input('states', ['texts', 'tokens', width]);
  const mask = layers.graph.input('mask', ['texts', 1, 1, 'tokens']);
  let states = await layers.norm(input, `${kind}.embeddings.LayerNorm`);
  for (let index = 0; index < model.layer; index++) {
    states = await bertBlock(layers, `${kind}.encoder.layer.${index}`, NAMES, states, width, mask);
  }

  return textEncoder(await openSession(layers.graph, states, gpu), {
    width,
    lookUp(ids, states) {
      const places = kind === 'roberta' ? robertaPositions(ids) : [...ids.keys()];
      ids.forEach((id, at) => {
        const state = states.subarray(at * width, (at + 1) * width);
        state.set(rowOf(words, id));
        addInto(state, segment);
        addInto(state, rowOf(positions, places[at]!));
      });
    },
    mask: paddingMask,
  });
}

export function paddingMask(lengths: number[], longest: number): FloatTensor {
  const data = new Float32Array(lengths.length * longest);
  lengths.forEach((length, at) => data.fill(MASKED, at * longest + length, (at + 1) * longest));
  return { shape: [lengths.length, 1, 1, longest], data };
}

/** RoBERTa counts on from its padding id, and does not count a `<pad>` written in the text. */
function robertaPositions(ids: number[]): number[] {
  let position = ROBERTA_PADDING_ID;
  return ids.map((id) => (id === ROBERTA_PADDING_ID ? ROBERTA_PADDING_ID : ++position));
}

export async function bertBlock(
  layers: Layers,
  name: string,
  names: BlockNames,
  input: Value,
  width: number,
  mask: Value,
): Promise<Value> {
  async function closing(
    { linear, norm }: BlockNames['afterAttention'],
    result: Value,
    skipped: Value,
  ): Promise<Value> {
    const projected = await layers.linear(result, `${name}.${linear}`);
    return layers.norm(layers.add(projected, skipped), `${name}.${norm}`);
  }
  const projections: Value[] = [];
  for (const role of names.projections) {
    projections.push(await layers.linear(input, `${name}.${role}`));
  }
  const mixed = layers.attention(projections, width, mask);
  const attended = await closing(names.afterAttention, mixed, input);
  const widened = await layers.linear(attended, `${name}.${names.widen}`);
  return closing(names.afterWidening, layers.graph.apply('Gelu', [widened]), attended);
}
