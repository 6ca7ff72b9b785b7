// Builds the files of a tiny RoBERTa, BERT and CLIP, the same bytes every time, in Node or a browser.
// Their weights are random, so their scores mean nothing, but they have the published layouts.
import type { LocalModel } from '../../src/inference/manifest';

type Kind = LocalModel['network']['kind'];
export type Shapes = Record<string, number[]>;

const WIDTH = 32;
const BLOCKS = 3;

/** For the text models, one block fewer than they have, as with the real ones. */
export const tinyLayer = (kind: Kind) => (kind === 'clip' ? BLOCKS : BLOCKS - 1);
export const TINY_HEAD_SIZE = 16;

export function tinyFiles(kind: Kind) {
  const tokenizer = kind === 'bert' ? wordPieces() : bytePairs(kind);
  const words = Object.keys(tokenizer.model.vocab).length;
  return {
    tokenizer: new Blob([JSON.stringify(tokenizer)]),
    weights: safetensors(kind === 'clip' ? clipShapes(words) : bertShapes(kind, words)),
  };
}

export const linear = (name: string, outputs: number, inputs: number): Shapes => ({
  [`${name}.weight`]: [outputs, inputs],
  [`${name}.bias`]: [outputs],
});

const blocks = (prefix: string, shapes: (name: string) => Shapes): Shapes =>
  Object.assign({}, ...Array.from({ length: BLOCKS }, (_, at) => shapes(`${prefix}.${at}`)));

function bertShapes(kind: Kind, words: number): Shapes {
  const norm = (name: string): Shapes => ({
    [`${name}.LayerNorm.${kind === 'bert' ? 'gamma' : 'weight'}`]: [WIDTH],
    [`${name}.LayerNorm.${kind === 'bert' ? 'beta' : 'bias'}`]: [WIDTH],
  });
  return {
    ...blocks(`${kind}.encoder.layer`, (name) => ({
      ...linear(`${name}.attention.self.query`, WIDTH, WIDTH),
      ...linear(`${name}.attention.self.key`, WIDTH, WIDTH),
      ...linear(`${name}.attention.self.value`, WIDTH, WIDTH),
      ...linear(`${name}.attention.output.dense`, WIDTH, WIDTH),
      ...norm(`${name}.attention.output`),
      ...linear(`${name}.intermediate.dense`, 2 * WIDTH, WIDTH),
      ...linear(`${name}.output.dense`, WIDTH, 2 * WIDTH),
      ...norm(`${name}.output`),
    })),
    [`${kind}.embeddings.word_embeddings.weight`]: [words, WIDTH],
    [`${kind}.embeddings.position_embeddings.weight`]: [kind === 'bert' ? 512 : 514, WIDTH],
    [`${kind}.embeddings.token_type_embeddings.weight`]: [2, WIDTH],
    ...norm(`${kind}.embeddings`),
    ...linear(`${kind}.pooler.dense`, WIDTH, WIDTH),
  };
}

function clipShapes(words: number): Shapes {
  const norm = (name: string): Shapes => ({
    [`${name}.weight`]: [WIDTH],
    [`${name}.bias`]: [WIDTH],
  });
  const block = (name: string): Shapes => ({
    ...norm(`${name}.ln_1`),
    [`${name}.attn.in_proj_weight`]: [3 * WIDTH, WIDTH],
    [`${name}.attn.in_proj_bias`]: [3 * WIDTH],
    ...linear(`${name}.attn.out_proj`, WIDTH, WIDTH),
    ...norm(`${name}.ln_2`),
    ...linear(`${name}.mlp.c_fc`, 4 * WIDTH, WIDTH),
    ...linear(`${name}.mlp.c_proj`, WIDTH, 4 * WIDTH),
  });
  return {
    logit_scale: [],
    'token_embedding.weight': [words, WIDTH],
    positional_embedding: [77, WIDTH],
    ...blocks('transformer.resblocks', block),
    ...norm('ln_final'),
    text_projection: [WIDTH, 16],
    'visual.conv1.weight': [WIDTH, 3, 8, 8],
    'visual.class_embedding': [WIDTH],
    'visual.positional_embedding': [4 * 4 + 1, WIDTH],
    ...norm('visual.ln_pre'),
    ...blocks('visual.transformer.resblocks', block),
    ...norm('visual.ln_post'),
    'visual.proj': [WIDTH, 16],
  };
}

export function safetensors(
  shapes: Shapes,
  adjust?: (name: string, data: Float32Array) => void,
): Blob {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647 - 0.5;
  const header: Record<string, unknown> = { __metadata__: { format: 'pt' } };
  let end = 0;
  const tensors = Object.entries(shapes).map(([name, shape]) => {
    const isNormScale = shape.length === 1 && /\.(weight|gamma)$/.test(name);
    const length = shape.reduce((product, size) => product * size, 1);
    // A shared direction makes CLIP's texts and pictures mostly agree, as in the trained model.
    const isShared = /^(text_projection|visual\.proj|(ln_final|visual\.ln_post)\.bias)$/.test(name);
    if (isShared) state = 7 + length;
    const spread = isShared && shape.length === 1 ? 3 : 0.6;
    const data = Float32Array.from({ length }, () => Number(isNormScale) + spread * random());
    adjust?.(name, data);
    header[name] = { dtype: 'F32', shape, data_offsets: [end, (end += data.byteLength)] };
    return data;
  });
  const json = JSON.stringify(header);
  return new Blob([BigUint64Array.of(BigInt(json.length)), json, ...tensors]);
}

export function vocabulary(tokens: string[], special: string[]) {
  const vocab = Object.fromEntries(tokens.map((token, id) => [token, id]));
  const flags = { single_word: false, rstrip: false, normalized: false, special: true };
  const added = special.map((content) => ({
    ...flags,
    id: vocab[content],
    content,
    lstrip: content === '<mask>',
  }));
  return { vocab, added };
}

function wordPieces() {
  const special = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', '[MASK]'];
  const letters = [...'abcdefghijklmnopqrstuvwxyz0123456789'];
  const characters = [...'她他把钥匙藏了起来找不到下雨五月的利润增长，。%.', ...letters];
  const pieces = [...special, ...characters, ...letters.map((letter) => `##${letter}`)];
  const { vocab, added } = vocabulary(pieces, special);
  return {
    added_tokens: added,
    normalizer: { type: 'BertNormalizer', clean_text: true, handle_chinese_chars: true },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', 2], sep: ['[SEP]', 3] },
    decoder: { type: 'WordPiece', prefix: '##' },
    model: { type: 'WordPiece', unk_token: '[UNK]', continuing_subword_prefix: '##', vocab },
  };
}

export function bytePairs(kind: Kind) {
  const isClip = kind === 'clip';
  // GPT-2's printable stand-ins for the 256 bytes.
  const range = (from: number, to: number) =>
    Array.from({ length: to - from + 1 }, (_, at) => String.fromCharCode(from + at));
  const bytes = [...range(33, 126), ...range(161, 172), ...range(174, 323)];
  const merges = isClip ? ['a t</w>', 'c at</w>', 't h'] : ['a t', 'Ġ c', 'Ġc at', 'Ġ a', 't h'];
  const merged = merges.map((merge) => merge.replace(' ', ''));
  const [start, end] = isClip ? ['<|startoftext|>', '<|endoftext|>'] : ['<s>', '</s>'];
  const special = isClip ? [start, end] : [start, '<pad>', end, '<unk>', '<mask>'];
  const { vocab, added } = vocabulary(
    isClip
      ? [...bytes, ...bytes.map((byte) => `${byte}</w>`), ...merged, ...special]
      : [...special, ...bytes, ...merged],
    special,
  );
  const byteLevel = { type: 'ByteLevel', add_prefix_space: false, trim_offsets: true };
  const clipWords = {
    type: 'Split',
    pattern: { Regex: "'s|'t|'re|'ve|'m|'ll|'d|[\\p{L}]+|[\\p{N}]|[^\\s\\p{L}\\p{N}]+" },
    behavior: 'Removed',
    invert: true,
  };
  return {
    added_tokens: added,
    normalizer: isClip
      ? { type: 'Sequence', normalizers: [{ type: 'NFC' }, { type: 'Lowercase' }] }
      : null,
    pre_tokenizer: isClip ? { type: 'Sequence', pretokenizers: [clipWords, byteLevel] } : byteLevel,
    post_processor: {
      ...byteLevel,
      type: 'RobertaProcessing',
      cls: [start, vocab[start]],
      sep: [end, vocab[end]],
    },
    decoder: byteLevel,
    model: { type: 'BPE', end_of_word_suffix: isClip ? '</w>' : '', vocab, merges },
  };
}
