import type { Value } from '../onnx/graph';
import { Layers } from '../onnx/layers';
import { openSession } from '../runtime';
import { addInto } from '../vectors';
import { MASKED, rowOf, textEncoder, type TextEncoder } from './text-encoder';
import type { NetworkSource } from './types';

const ROBERTA_PADDING_ID = 1;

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
    states = await block(layers, `${kind}.encoder.layer.${index}`, states, width, mask);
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
    mask(lengths, longest) {
      const data = new Float32Array(lengths.length * longest);
      lengths.forEach((length, at) => data.fill(MASKED, at * longest + length, (at + 1) * longest));
      return { shape: [lengths.length, 1, 1, longest], data };
    },
  });
}

/** RoBERTa counts on from its padding id, and does not count a `<pad>` written in the text. */
function robertaPositions(ids: number[]): number[] {
  let position = ROBERTA_PADDING_ID;
  return ids.map((id) => (id === ROBERTA_PADDING_ID ? ROBERTA_PADDING_ID : ++position));
}

async function block(
  layers: Layers,
  name: string,
  input: Value,
  width: number,
  mask: Value,
): Promise<Value> {
  const closing = async (part: string, result: Value, skipped: Value): Promise<Value> => {
    const projected = await layers.linear(result, `${part}.dense`);
    return layers.norm(layers.add(projected, skipped), `${part}.LayerNorm`);
  };
  const projections: Value[] = [];
  for (const role of ['query', 'key', 'value']) {
    projections.push(await layers.linear(input, `${name}.attention.self.${role}`));
  }
  const mixed = layers.attention(projections, width, mask);
  const attended = await closing(`${name}.attention.output`, mixed, input);
  const widened = await layers.linear(attended, `${name}.intermediate.dense`);
  return closing(`${name}.output`, layers.graph.apply('Gelu', [widened]), attended);
}
