import type { Value } from '../onnx/graph';
import { Layers } from '../onnx/layers';
import { openSession, type Session } from '../runtime';
import type { FloatTensor } from '../safetensors';
import type { SpeechModel } from '../speech/types';
import { addInto } from '../vectors';
import { CachePorts } from './key-value-cache';
import { rowOf } from './text-encoder';
import type { NetworkSource } from './types';

/** Reads more tokens of one transcription, and gives the next token's scores. */
export type ReadTokens = (tokens: number[]) => Promise<Float32Array>;

export interface Whisper {
  /** Takes a log-mel spectrogram of at most 30 seconds, and begins a transcription of it. */
  listen(spectrogram: FloatTensor): Promise<ReadTokens>;
  dispose(): Promise<void>;
}

type Source = NetworkSource<SpeechModel>;

const ENCODER = 'model.encoder';
const DECODER = 'model.decoder';

export async function loadWhisper(source: Source): Promise<Whisper> {
  const soundPlaces = await source.read(`${ENCODER}.embed_positions.weight`);
  const tokenPlaces = await source.read(`${DECODER}.embed_positions.weight`);
  const words = await source.read(`${DECODER}.embed_tokens.weight`);
  const width = words.shape[1]!;
  const encoder = await loadEncoder(source, width);
  const { decoder, ports } = await loadDecoder(source, words);

  return {
    async listen(spectrogram) {
      const steps = spectrogram.shape[2]! / 2;
      const data = soundPlaces.data.subarray(0, steps * width);
      const sound = await encoder.run({ spectrogram, places: { shape: [1, steps, width], data } });
      const cache = ports.newCache(tokenPlaces.shape[0]!);
      return async (tokens) => {
        const data = new Float32Array(tokens.length * width);
        tokens.forEach((token, at) => data.set(rowOf(words, token), at * width));
        addInto(data, tokenPlaces.data.subarray(cache.tokens * width));
        const states = { shape: [1, tokens.length, width], data };
        const past = cache.inputsFor(tokens.length);
        const { logits, fresh } = await decoder.run({ states, ...sound, ...past });
        cache.append(fresh!.data);
        return logits!.data;
      };
    },
    dispose: () => encoder.dispose().then(decoder.dispose),
  };
}

/** It also works out the sound's keys and values for each decoder layer, which every token shares. */
async function loadEncoder(source: Source, width: number): Promise<Session> {
  const { model, precision, read } = source;
  const layers = new Layers(read, model.network, precision);
  const { graph } = layers;
  let states = graph.input('spectrogram', [1, 'bands', 'frames']);
  for (const stride of [1, 2]) {
    const filters = graph.weight(await read(`${ENCODER}.conv${stride}.weight`));
    const bias = graph.weight(await read(`${ENCODER}.conv${stride}.bias`));
    const filtered = graph.apply('Conv', [states, filters, bias], {
      pads: [1, 1],
      strides: [stride],
    });
    states = graph.apply('Gelu', [filtered]);
  }
  states = graph.apply('Transpose', [states], { perm: [0, 2, 1] });
  states = layers.add(states, graph.input('places', [1, 'steps', width]));
  for (let index = 0; index < model.network.layers; index++) {
    const name = `${ENCODER}.layers.${index}`;
    states = await attention(layers, `${name}.self_attn`, states, async (query, normed) => {
      const [key, value] = await keyAndValue(layers, `${name}.self_attn`, normed);
      return layers.attention([query, key, value], width);
    });
    states = await feedForward(layers, name, states);
  }
  states = await layers.norm(states, `${ENCODER}.layer_norm`);

  const outputs: Record<string, Value> = {};
  for (let index = 0; index < model.network.layers; index++) {
    const name = `${DECODER}.layers.${index}.encoder_attn`;
    const { keys, values } = layers.memory(...(await keyAndValue(layers, name, states)), width);
    Object.assign(outputs, { [`sound-keys-${index}`]: keys, [`sound-values-${index}`]: values });
  }
  return openSession(graph, outputs, source);
}

async function loadDecoder(
  source: Source,
  words: FloatTensor,
): Promise<{ decoder: Session; ports: CachePorts }> {
  const { model, precision, read } = source;
  const width = words.shape[1]!;
  const { headSize } = model.network;
  const layers = new Layers(read, model.network, precision);
  const { graph } = layers;
  const ports = new CachePorts(graph, width);
  const mask = graph.input('mask', [1, 1, 'tokens', 'columns']);
  let states = graph.input('states', [1, 'tokens', width]);
  for (let index = 0; index < model.network.layers; index++) {
    const name = `${DECODER}.layers.${index}`;
    states = await attention(layers, `${name}.self_attn`, states, async (query, normed) => {
      const fresh = await keyAndValue(layers, `${name}.self_attn`, normed);
      const all = fresh.map((tensor) => ports.afterPast(tensor));
      return layers.attention([query, ...all], width, mask);
    });
    const keys = graph.input(`sound-keys-${index}`, [1, width / headSize, headSize, 'steps']);
    const values = graph.input(`sound-values-${index}`, [1, width / headSize, 'steps', headSize]);
    states = await attention(layers, `${name}.encoder_attn`, states, async (query) =>
      layers.attend(query, { keys, values, width }, width),
    );
    states = await feedForward(layers, name, states);
  }
  const last = await layers.norm(graph.slice(states, 1, -1), `${DECODER}.layer_norm`);
  const outputs = { logits: layers.multiply(last, words), fresh: ports.output() };
  return { decoder: await openSession(graph, outputs, source), ports };
}

async function keyAndValue(layers: Layers, name: string, input: Value): Promise<[Value, Value]> {
  const key = await layers.project(input, `${name}.k_proj`);
  return [key, await layers.linear(input, `${name}.v_proj`)];
}

async function attention(
  layers: Layers,
  name: string,
  input: Value,
  mix: (query: Value, normed: Value) => Promise<Value>,
): Promise<Value> {
  const normed = await layers.norm(input, `${name}_layer_norm`);
  const mixed = await mix(await layers.linear(normed, `${name}.q_proj`), normed);
  return layers.add(input, await layers.linear(mixed, `${name}.out_proj`));
}

async function feedForward(layers: Layers, name: string, input: Value): Promise<Value> {
  const normed = await layers.norm(input, `${name}.final_layer_norm`);
  const activated = layers.graph.apply('Gelu', [await layers.linear(normed, `${name}.fc1`)]);
  return layers.add(input, await layers.linear(activated, `${name}.fc2`));
}
