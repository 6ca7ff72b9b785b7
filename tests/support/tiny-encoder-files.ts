// The files of `tiny-encoder.ts`, for Node and the browser alike.
import { encodeMessage, type Field } from '../../src/inference/onnx/protobuf';

const WORDS = {
  '[UNK]': [0.01, 0.02, 0.03],
  '[CLS]': [0.01, 0.01, 0.01],
  '[SEP]': [0.01, 0.01, 0.01],
  red: [1, -1, -1],
  green: [-1, 1, -1],
  blue: [-1, -1, 1],
};

// Field numbers and type codes are those of onnx.proto.
const [FLOAT, INT64] = [1, 7];

const value = (name: string, type: number, shape: (number | string)[]): Field[] => {
  const dimensions = shape.map((size): Field => [1, [[typeof size === 'number' ? 1 : 2, size]]]);
  // prettier-ignore
  return [[1, name], [2, [[1, [[1, type], [2, dimensions]]]]]];
};

// prettier-ignore
const mean = (input: string, output: string, axes: number[]): Field => [1, [
  [1, input], [2, output], [4, 'ReduceMean'],
  [5, [[1, 'axes'], [20, 7], ...axes.map((axis): Field => [8, axis])]],
  [5, [[1, 'keepdims'], [20, 2], [3, 0]]],
]];

// prettier-ignore
const model = (graph: Field[]) =>
  Uint8Array.from(encodeMessage([[1, 8], [8, [[2, 13]]], [7, [[2, 'tiny'], ...graph]]]));

export function tinyEncoderFiles(sidePixels = 16): Record<string, Uint8Array | string> {
  const table = new Uint8Array(Float32Array.from(Object.values(WORDS).flat()).buffer);
  const vocab = Object.fromEntries(Object.keys(WORDS).map((word, id) => [word, id]));
  return {
    'vision_model.onnx': model([
      mean('pixel_values', 'image_embeds', [2, 3]),
      [11, value('pixel_values', FLOAT, ['batch', 3, sidePixels, sidePixels])],
      [12, value('image_embeds', FLOAT, ['batch', 3])],
    ]),
    // prettier-ignore
    'text_model.onnx': model([
      [1, [[1, 'table'], [1, 'input_ids'], [2, 'words'], [4, 'Gather']]],
      mean('words', 'text_embeds', [1]),
      [5, [[1, Object.keys(WORDS).length], [1, 3], [2, FLOAT], [8, 'table'], [9, table]]],
      [11, value('input_ids', INT64, ['batch', 'tokens'])],
      [12, value('text_embeds', FLOAT, ['batch', 3])],
    ]),
    'tokenizer.json': JSON.stringify({
      added_tokens: [],
      normalizer: { type: 'BertNormalizer', lowercase: true },
      pre_tokenizer: { type: 'BertPreTokenizer' },
      post_processor: { type: 'BertProcessing', cls: ['[CLS]', 1], sep: ['[SEP]', 2] },
      decoder: { type: 'WordPiece', prefix: '##' },
      model: { type: 'WordPiece', unk_token: '[UNK]', continuing_subword_prefix: '##', vocab },
    }),
  };
}
