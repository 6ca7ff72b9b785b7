import type { ChatModel } from '../generation/types';
import type { Value } from '../onnx/graph';
import { Layers } from '../onnx/layers';
import type { Picture } from '../pictures';
import { openSession } from '../runtime';
import type { FloatTensor } from '../safetensors';
import { rowOf } from './text-encoder';
import type { NetworkSource } from './types';

export interface FrameEncoder {
  /** One row for each token that stands for a square picture of at most the model's size. */
  embed(square: Picture): Promise<FloatTensor>;
  dispose(): Promise<void>;
}

const PREFIX = 'model.vision_model';

/** SmolVLM's SigLIP tower, and the connector that merges each block of patches into a token. */
export async function loadSmolVlmVision(source: NetworkSource<ChatModel>): Promise<FrameEncoder> {
  const { model, precision, read } = source;
  const { vision: network } = model.network;
  const { patchPixels, blockPatches } = network;
  const places = await read(`${PREFIX}.embeddings.position_embedding.weight`);
  const width = places.shape[1]!;
  const patchValues = 3 * patchPixels ** 2;

  const layers = new Layers(read, network, precision);
  const { graph } = layers;
  const input = graph.input('patches', [1, 'patches', patchValues]);
  const embedded = await layers.linear(input, `${PREFIX}.embeddings.patch_embedding`);
  let states = layers.add(embedded, graph.input('positions', [1, 'patches', width]));
  for (let index = 0; index < network.layers; index++) {
    states = await block(layers, `${PREFIX}.encoder.layers.${index}`, states, width);
  }
  const last = await layers.norm(states, `${PREFIX}.post_layernorm`);
  const blocks = graph.reshape(last, [-1, width * blockPatches ** 2]);
  const output = await layers.project(blocks, 'model.connector.modality_projection.proj');
  const session = await openSession(graph, { output }, source);

  return {
    dispose: session.dispose,
    async embed(square) {
      const across = square.width / patchPixels;
      const placesAcross = network.sidePixels / patchPixels;
      const patches = new Float32Array(across ** 2 * patchValues);
      const positions = new Float32Array(across ** 2 * width);
      patchesByBlock(across, blockPatches).forEach(([row, column], at) => {
        const patch = patchAt(square, row * patchPixels, column * patchPixels, patchPixels);
        patches.set(patch, at * patchValues);
        // A smaller picture takes evenly spaced positions.
        const place = (row * placesAcross + column) * (placesAcross / across);
        positions.set(rowOf(places, place), at * width);
      });
      const result = await session.run({
        patches: { shape: [1, across ** 2, patchValues], data: patches },
        positions: { shape: [1, across ** 2, width], data: positions },
      });
      return result.output;
    },
  };
}

/** Attention ignores order, and in this one the connector's pixel shuffle is a plain reshape. */
function patchesByBlock(across: number, blockPatches: number): [row: number, column: number][] {
  const blocksAcross = across / blockPatches;
  return Array.from({ length: across ** 2 }, (_, at) => {
    const [block, inner] = [Math.floor(at / blockPatches ** 2), at % blockPatches ** 2];
    return [
      Math.floor(block / blocksAcross) * blockPatches + Math.floor(inner / blockPatches),
      (block % blocksAcross) * blockPatches + (inner % blockPatches),
    ];
  });
}

/** Levels from -1 to 1, by channel, row and column. */
function patchAt({ width, data }: Picture, top: number, left: number, side: number): Float32Array {
  return Float32Array.from({ length: 3 * side * side }, (_, at) => {
    const [channel, y, x] = [Math.floor(at / side ** 2), Math.floor(at / side) % side, at % side];
    return data[((top + y) * width + left + x) * 4 + channel]! / 127.5 - 1;
  });
}

async function block(layers: Layers, name: string, input: Value, width: number): Promise<Value> {
  const normed = await layers.norm(input, `${name}.layer_norm1`);
  const projections: Value[] = [];
  for (const role of 'qkv') {
    projections.push(await layers.linear(normed, `${name}.self_attn.${role}_proj`));
  }
  const mixed = layers.attention(projections, width);
  const attended = layers.add(input, await layers.linear(mixed, `${name}.self_attn.out_proj`));
  const second = await layers.norm(attended, `${name}.layer_norm2`);
  const widened = await layers.linear(second, `${name}.mlp.fc1`);
  // The tanh approximation of GELU, which SigLIP was trained with.
  const activated = layers.graph.applyExtension('FastGelu', [widened], {});
  return layers.add(attended, await layers.linear(activated, `${name}.mlp.fc2`));
}
