import type { ChatModel } from '../generation/types';
import type { Graph, Value } from '../onnx/graph';
import { Layers } from '../onnx/layers';
import { openSession } from '../runtime';
import type { FloatTensor } from '../safetensors';
import { CachePorts, type KeyValueCache } from './key-value-cache';
import { rowOf } from './text-encoder';
import type { NetworkSource } from './types';

export interface TextDecoder {
  embeddingOf(token: number): Float32Array;
  newCache(capacityTokens: number): KeyValueCache;
  /** Reads new tokens into the cache. Gives the next token's scores, and what the cache gained. */
  read(
    embeddings: Float32Array[],
    cache: KeyValueCache,
  ): Promise<{ logits: Float32Array; fresh: Float32Array }>;
  dispose(): Promise<void>;
}

const PREFIX = 'model.text_model';

/** SmolVLM's language model. */
export async function loadLlama(source: NetworkSource<ChatModel>): Promise<TextDecoder> {
  const { model, precision, read } = source;
  const { text: network } = model.network;
  const words = await read(`${PREFIX}.embed_tokens.weight`);
  const width = words.shape[1]!;
  const keyWidth = network.keyHeads * network.headSize;

  const layers = new Layers(read, network, precision);
  const { graph } = layers;
  const ports = new CachePorts(graph, keyWidth);
  const mask = graph.input('mask', [1, 1, 'rows', 'columns']);
  const rotate = rotation(graph, network.headSize);
  let states = graph.input('states', [1, 'tokens', width]);
  for (let index = 0; index < network.layers; index++) {
    const name = `${PREFIX}.layers.${index}`;
    const normed = await layers.rootMeanSquareNorm(states, `${name}.input_layernorm`);
    const role = (letter: string): Promise<Value> =>
      layers.project(normed, `${name}.self_attn.${letter}_proj`);
    const keys = ports.afterPast(rotate(await role('k')));
    const memory = layers.memory(keys, ports.afterPast(await role('v')), keyWidth);
    const mixed = layers.attend(rotate(await role('q')), memory, width, mask);
    states = layers.add(states, await layers.project(mixed, `${name}.self_attn.o_proj`));
    states = layers.add(states, await gatedLayer(layers, name, states));
  }
  const last = await layers.rootMeanSquareNorm(graph.slice(states, 1, -1), `${PREFIX}.norm`);
  const outputs = { logits: await layers.project(last, 'lm_head'), fresh: ports.output() };
  const session = await openSession(graph, outputs, source);

  return {
    embeddingOf: (token) => rowOf(words, token),
    newCache: (capacityTokens) => ports.newCache(capacityTokens),
    dispose: session.dispose,
    async read(embeddings, cache) {
      const count = embeddings.length;
      const data = new Float32Array(count * width);
      embeddings.forEach((embedding, at) => data.set(embedding, at * width));
      const { logits, fresh } = await session.run({
        states: { shape: [1, count, width], data },
        ...angles(cache.tokens, count, network),
        ...cache.inputsFor(count, width / keyWidth),
      });
      cache.append(fresh.data);
      return { logits: logits.data, fresh: fresh.data };
    },
  };
}

async function gatedLayer(layers: Layers, name: string, input: Value): Promise<Value> {
  const { graph } = layers;
  const normed = await layers.rootMeanSquareNorm(input, `${name}.post_attention_layernorm`);
  const gate = await layers.project(normed, `${name}.mlp.gate_proj`);
  const activated = graph.apply('Mul', [gate, graph.apply('Sigmoid', [gate])]);
  const widened = await layers.project(normed, `${name}.mlp.up_proj`);
  return layers.project(graph.apply('Mul', [activated, widened]), `${name}.mlp.down_proj`);
}

/** Rotary positions, which pair each number in the first half of a head with one in the second. */
function rotation(graph: Graph, headSize: number): (input: Value) => Value {
  const cosines = graph.input('cosines', [1, 'tokens', 1, headSize]);
  const sines = graph.input('sines', [1, 'tokens', 1, headSize]);
  return (input) => {
    const heads = graph.reshape(input, [0, 0, -1, headSize]);
    const halves = [graph.slice(heads, 3, headSize / 2), graph.slice(heads, 3, 0, headSize / 2)];
    const crossed = graph.apply('Mul', [graph.apply('Concat', halves, { axis: 3 }), sines]);
    const turned = graph.apply('Add', [graph.apply('Mul', [heads, cosines]), crossed]);
    return graph.reshape(turned, [0, 0, -1]);
  };
}

/** Worked out here, since a GPU's sine of a large angle is poor. Rounded as PyTorch rounds them. */
function angles(
  firstPosition: number,
  count: number,
  { headSize, ropeBase }: ChatModel['network']['text'],
): Record<'cosines' | 'sines', FloatTensor> {
  const cosines = new Float32Array(count * headSize);
  const sines = new Float32Array(count * headSize);
  const half = headSize / 2;
  for (let pair = 0; pair < half; pair++) {
    const frequency = Math.fround(1 / Math.fround(ropeBase ** (pair / half)));
    for (let token = 0; token < count; token++) {
      const angle = Math.fround((firstPosition + token) * frequency);
      const at = token * headSize + pair;
      cosines[at] = cosines[at + half] = Math.cos(angle);
      sines[at] = -Math.sin(angle);
      sines[at + half] = Math.sin(angle);
    }
  }
  const shape = [1, count, 1, headSize];
  return { cosines: { shape, data: cosines }, sines: { shape, data: sines } };
}
