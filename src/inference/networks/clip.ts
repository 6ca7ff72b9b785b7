import type { Value } from '../onnx/graph';
import { Layers } from '../onnx/layers';
import { openSession } from '../runtime';
import type { FloatTensor } from '../safetensors';
import { addInto, toUnitVectors, type UnitVectors } from '../vectors';
import { clipPatches, type Picture } from './clip-pixels';
import { MASKED, rowOf, textEncoder, type TextEncoder } from './text-encoder';
import type { NetworkSource } from './types';

export interface PictureEncoder {
  /** Of the square that the network sees. */
  sidePixels: number;
  /** One vector for each picture. They are opened a batch at a time, so memory stays flat. */
  embed(pictures: (() => Promise<Picture>)[]): Promise<UnitVectors>;
  dispose(): Promise<void>;
}

const PICTURES_PER_BATCH = 8;

/** CLIP's text side, with the projection applied to every token and not only to the last. */
export async function loadClipText(source: NetworkSource): Promise<TextEncoder> {
  const { model, precision, read, gpu } = source;
  const words = await read('token_embedding.weight');
  const positions = await read('positional_embedding');
  const width = words.shape[1]!;

  const layers = new Layers(read, model.network, precision);
  const { graph } = layers;
  const input = graph.input('states', ['texts', 'tokens', width]);
  const mask = graph.input('mask', [1, 1, 'tokens', 'tokens']);
  const states = await transformer(source, layers, 'transformer', input, mask);
  const projection = graph.weight(await read('text_projection'));
  const output = graph.apply('MatMul', [await layers.norm(states, 'ln_final'), projection]);

  return textEncoder(await openSession(graph, output, gpu), {
    width,
    lookUp(ids, states) {
      ids.forEach((id, at) => states.set(rowOf(words, id), at * width));
      addInto(states.subarray(0, ids.length * width), positions.data);
    },
    // A token sees none that follows it, which hides the padding too.
    mask(_lengths, longest) {
      const data = new Float32Array(longest * longest);
      for (let row = 0; row < longest; row++) {
        data.fill(MASKED, row * longest + row + 1, (row + 1) * longest);
      }
      return { shape: [1, 1, longest, longest], data };
    },
  });
}

export async function loadClipVision(source: NetworkSource): Promise<PictureEncoder> {
  const { model, precision, read, gpu } = source;
  const filters = await read('visual.conv1.weight');
  const positions = await read('visual.positional_embedding');
  const [tokens, width] = positions.shape as [number, number];
  const patchPixels = filters.shape[3]!;
  const sidePixels = patchPixels * Math.sqrt(tokens - 1);
  const patchValues = 3 * patchPixels ** 2;
  // The class token enters as a patch of zeros, whose position carries its embedding.
  addInto(positions.data.subarray(0, width), (await read('visual.class_embedding')).data);

  const layers = new Layers(read, model.network, precision);
  const { graph } = layers;
  const input = graph.input('patches', ['pictures', tokens, patchValues]);
  const embedded = layers.add(layers.multiply(input, filters), graph.weight(positions));
  const first = await layers.norm(embedded, 'visual.ln_pre');
  const states = await transformer(source, layers, 'visual.transformer', first);
  const classToken = graph.apply('Slice', [states, ...[0, 1, 1].map((n) => graph.integers([n]))]);
  const projection = await read('visual.proj');
  const last = await layers.norm(classToken, 'visual.ln_post');
  const output = graph.apply('MatMul', [last, graph.weight(projection)]);
  const session = await openSession(graph, output, gpu);
  const outputWidth = projection.shape[1]!;

  return {
    sidePixels,
    dispose: session.dispose,
    async embed(pictures) {
      const vectors = new Float32Array(pictures.length * outputWidth);
      for (let start = 0; start < pictures.length; start += PICTURES_PER_BATCH) {
        const batch = pictures.slice(start, start + PICTURES_PER_BATCH);
        const data = new Float32Array(batch.length * tokens * patchValues);
        for (const [at, open] of batch.entries()) {
          const patches = clipPatches(await open(), sidePixels, patchPixels);
          data.set(patches, (at * tokens + 1) * patchValues);
        }
        const shape = [batch.length, tokens, patchValues];
        vectors.set((await session.run({ patches: { shape, data } })).data, start * outputWidth);
      }
      return toUnitVectors(vectors, outputWidth);
    },
  };
}

async function transformer(
  { model, read }: NetworkSource,
  layers: Layers,
  prefix: string,
  input: Value,
  mask?: Value,
): Promise<Value> {
  const { graph } = layers;
  let states = input;
  for (let index = 0; index < model.layer; index++) {
    const name = `${prefix}.resblocks.${index}`;
    const weights = await read(`${name}.attn.in_proj_weight`);
    const biases = await read(`${name}.attn.in_proj_bias`);
    const normed = await layers.norm(states, `${name}.ln_1`);
    const projections = [0, 1, 2].map((at) =>
      layers.affine(normed, third(weights, at), third(biases, at)),
    );
    const mixed = layers.attention(projections, weights.shape[1]!, mask);
    states = layers.add(states, await layers.linear(mixed, `${name}.attn.out_proj`));

    const attended = await layers.norm(states, `${name}.ln_2`);
    const widened = await layers.linear(attended, `${name}.mlp.c_fc`);
    // OpenAI trained CLIP with this approximation of GELU.
    const gate = graph.apply('Sigmoid', [graph.apply('Mul', [widened, graph.scalar(1.702)])]);
    const activated = graph.apply('Mul', [widened, gate]);
    states = layers.add(states, await layers.linear(activated, `${name}.mlp.c_proj`));
  }
  return states;
}

/** The query, key and value projections are stored as one tensor. */
function third({ shape: [rows, ...rest], data }: FloatTensor, at: number): FloatTensor {
  const length = data.length / 3;
  return { shape: [rows! / 3, ...rest], data: data.subarray(at * length, (at + 1) * length) };
}
