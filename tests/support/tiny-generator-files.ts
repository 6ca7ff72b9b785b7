// The files of a tiny SmolVLM and a tiny Whisper, with random weights in the published layouts.
import { bytePairs, linear, safetensors, vocabulary, type Shapes } from './tiny-model-files';

const WIDTH = 32;

export const TINY_CHAT_NETWORK = {
  vision: {
    ...{ layers: 2, headSize: 16, normEpsilon: 1e-6 },
    ...{ sidePixels: 64, patchPixels: 4, blockPatches: 4 },
  },
  // Five layers give the cache more tensors than one shader may bind.
  text: { layers: 5, headSize: 8, normEpsilon: 1e-5, keyHeads: 2, ropeBase: 1e5, maxTokens: 4096 },
};

export const TINY_SPEECH_NETWORK = { layers: 2, headSize: 16, normEpsilon: 1e-5 };

const norm = (name: string): Shapes => ({ [`${name}.weight`]: [WIDTH], [`${name}.bias`]: [WIDTH] });

const repeated = (count: number, prefix: string, shapes: (name: string) => Shapes): Shapes =>
  Object.assign({}, ...Array.from({ length: count }, (_, at) => shapes(`${prefix}.layers.${at}`)));

/** With even weights, a random network writes one token over and over. */
function enlarge(weights: Float32Array, factor: number): void {
  weights.set(weights.map((weight) => weight * factor));
}

function byteTokenizer(markers: string[]) {
  const base = bytePairs('roberta');
  const plain = Object.keys(base.model.vocab).filter((token) => !/^<.+>$/.test(token));
  const { vocab, added } = vocabulary([...plain, ...markers], markers);
  const json = { ...base, added_tokens: added, post_processor: null };
  return { ids: vocab, json: JSON.stringify({ ...json, model: { ...base.model, vocab } }) };
}

export function tinyChatFiles() {
  const markers = ['<|im_start|>', '<global-img>', '<fake_token_around_image>', '<image>'];
  const { ids, json } = byteTokenizer([...markers, '<end_of_utterance>']);
  const words = Object.keys(ids).length;
  const [vision, text] = ['model.vision_model', 'model.text_model'];
  const shapes = {
    [`${vision}.embeddings.patch_embedding.weight`]: [WIDTH, 3, 4, 4],
    [`${vision}.embeddings.patch_embedding.bias`]: [WIDTH],
    [`${vision}.embeddings.position_embedding.weight`]: [16 * 16, WIDTH],
    ...repeated(TINY_CHAT_NETWORK.vision.layers, `${vision}.encoder`, (name) => ({
      ...norm(`${name}.layer_norm1`),
      ...norm(`${name}.layer_norm2`),
      ...attentionShapes(`${name}.self_attn`),
      [`${name}.self_attn.k_proj.bias`]: [WIDTH],
      ...linear(`${name}.mlp.fc1`, 2 * WIDTH, WIDTH),
      ...linear(`${name}.mlp.fc2`, WIDTH, 2 * WIDTH),
    })),
    ...norm(`${vision}.post_layernorm`),
    'model.connector.modality_projection.proj.weight': [WIDTH, 16 * WIDTH],
    [`${text}.embed_tokens.weight`]: [words, WIDTH],
    ...repeated(TINY_CHAT_NETWORK.text.layers, text, (name) => ({
      [`${name}.input_layernorm.weight`]: [WIDTH],
      [`${name}.post_attention_layernorm.weight`]: [WIDTH],
      [`${name}.self_attn.q_proj.weight`]: [WIDTH, WIDTH],
      [`${name}.self_attn.k_proj.weight`]: [WIDTH / 2, WIDTH],
      [`${name}.self_attn.v_proj.weight`]: [WIDTH / 2, WIDTH],
      [`${name}.self_attn.o_proj.weight`]: [WIDTH, WIDTH],
      [`${name}.mlp.gate_proj.weight`]: [2 * WIDTH, WIDTH],
      [`${name}.mlp.up_proj.weight`]: [2 * WIDTH, WIDTH],
      [`${name}.mlp.down_proj.weight`]: [WIDTH, 2 * WIDTH],
    })),
    [`${text}.norm.weight`]: [WIDTH],
    'lm_head.weight': [words, WIDTH],
  };
  const weights = safetensors(shapes, (name, data) => {
    // The last row is the token that ends a reply. Made larger, it wins after a few tokens.
    if (name === 'lm_head.weight') enlarge(data.subarray(-WIDTH), 2);
    if (name.includes('embed_tokens')) enlarge(data, 4);
  });
  return { ids, files: { tokenizer: new Blob([json]), weights } };
}

function attentionShapes(name: string): Shapes {
  return {
    ...linear(`${name}.q_proj`, WIDTH, WIDTH),
    [`${name}.k_proj.weight`]: [WIDTH, WIDTH],
    ...linear(`${name}.v_proj`, WIDTH, WIDTH),
    ...linear(`${name}.out_proj`, WIDTH, WIDTH),
  };
}

export function tinySpeechFiles() {
  const names = ['endoftext', 'startoftranscript', 'en', 'zh', 'translate', 'transcribe'];
  const markers = [...names, 'nospeech', 'notimestamps'].map((name) => `<|${name}|>`);
  const { ids, json } = byteTokenizer(markers);
  const id = (name: string) => ids[`<|${name}|>`]!;
  const words = id('notimestamps') + 1 + 1501;
  const generation = {
    decoder_start_token_id: id('startoftranscript'),
    eos_token_id: id('endoftext'),
    pad_token_id: id('endoftext'),
    no_timestamps_token_id: id('notimestamps'),
    max_initial_timestamp_index: 50,
    is_multilingual: true,
    lang_to_id: { '<|en|>': id('en'), '<|zh|>': id('zh') },
    task_to_id: { transcribe: id('transcribe'), translate: id('translate') },
    // All but the small letters, so that the text is readable.
    suppress_tokens: Object.keys(ids).flatMap((token) =>
      /^([a-z]|<\|endoftext\|>)$/.test(token) ? [] : [ids[token]],
    ),
  };
  const block = (name: string, attentions: string[]): Shapes =>
    Object.assign(
      {
        ...norm(`${name}.final_layer_norm`),
        ...linear(`${name}.fc1`, 2 * WIDTH, WIDTH),
        ...linear(`${name}.fc2`, WIDTH, 2 * WIDTH),
      },
      ...attentions.map((part) => ({
        ...norm(`${name}.${part}_layer_norm`),
        ...attentionShapes(`${name}.${part}`),
      })),
    );
  const { layers } = TINY_SPEECH_NETWORK;
  const shapes = {
    'model.encoder.conv1.weight': [WIDTH, 80, 3],
    'model.encoder.conv1.bias': [WIDTH],
    'model.encoder.conv2.weight': [WIDTH, WIDTH, 3],
    'model.encoder.conv2.bias': [WIDTH],
    'model.encoder.embed_positions.weight': [1500, WIDTH],
    ...repeated(layers, 'model.encoder', (name) => block(name, ['self_attn'])),
    ...norm('model.encoder.layer_norm'),
    'model.decoder.embed_tokens.weight': [words, WIDTH],
    'model.decoder.embed_positions.weight': [448, WIDTH],
    ...repeated(layers, 'model.decoder', (name) => block(name, ['self_attn', 'encoder_attn'])),
    ...norm('model.decoder.layer_norm'),
  };
  const weights = safetensors(shapes, (name, data) => {
    if (name === 'model.decoder.embed_positions.weight') enlarge(data, 30);
    if (name !== 'model.decoder.embed_tokens.weight') return;
    enlarge(data.subarray(0, 256 * WIDTH), 2.5);
    enlarge(data.subarray(id('endoftext') * WIDTH, id('startoftranscript') * WIDTH), 4);
  });
  const files = { tokenizer: new Blob([json]), generation: new Blob([JSON.stringify(generation)]) };
  return { words, generation, files: { ...files, weights } };
}
