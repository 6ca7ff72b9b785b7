import { z } from 'zod';
import { decodeText } from '../formats/decode-text';
import { sha256Hex } from '../inference/file-parts';
import { listedModel, type Entry, type ModelFile } from '../inference/manifest';
import { CLIP_LEVELS } from '../inference/networks/clip-pixels';
import type { OwnModel } from '../inference/networks/own-onnx';
import { hashOf } from './remember';

export interface NamedBlob {
  /** Without its folders. */
  name: string;
  content: Blob;
}

const NEEDED = {
  weights: 'vision_model.onnx',
  text: 'text_model.onnx',
  tokenizer: 'tokenizer.json',
};
const PREPROCESSOR = 'preprocessor_config.json';
const OUTSIDE_DATA = /^(vision|text)_model\.onnx[._]data(_\d+)?$/;
const PART_BYTES = 32 * 2 ** 20;

const side = z.int().min(1).max(2048);
const PREPROCESSING = z.object({
  image_mean: z.array(z.number()).length(3).default(CLIP_LEVELS.mean),
  image_std: z.array(z.number().positive()).length(3).default(CLIP_LEVELS.deviation),
  crop_size: z.union([side, z.object({ height: side }).transform((s) => s.height)]).nullish(),
});

/** Describes a folder's ONNX export as a model. The same files give the same id anywhere. */
export async function describeOwnModel(
  label: string,
  given: NamedBlob[],
  signal?: AbortSignal,
): Promise<OwnModel> {
  function find(name: string): Blob | undefined {
    const [first, second] = given.filter((file) => file.name === name);
    if (second) throw new Error(`${label} holds more than one ${name}. Choose one model's folder.`);
    return first?.content;
  }
  const missing = Object.values(NEEDED).filter((name) => !find(name)?.size);
  if (missing.length) {
    throw new Error(
      `${label} has no ${missing.join(' and no ')}. A model of your own is a folder with ` +
        `${Object.values(NEEDED).join(', ')}.`,
    );
  }
  const outside = given.map(({ name }) => name).filter((name) => OUTSIDE_DATA.test(name));
  const roles = [...Object.entries(NEEDED), ...outside.sort().map((name) => [name, name] as const)];
  const files: Record<string, ModelFile> = {};
  for (const [role, name] of roles) files[role] = await describeFile(name, find(name)!, signal);

  const { image_mean, image_std, crop_size } = await readPreprocessing(find(PREPROCESSOR));
  const shape = {
    levels: { mean: image_mean, deviation: image_std },
    sidePixels: crop_size ?? 224,
  };
  const revision = hashOf(JSON.stringify([files, shape]));
  return listedModel<Entry<OwnModel>>({
    id: `onnx-${revision.slice(0, 12)}`,
    label,
    use: 'own',
    language: 'mul',
    repository: label,
    revision,
    precisions: ['fp32'],
    licence: '',
    files: files as OwnModel['files'],
    ...shape,
  });
}

async function describeFile(name: string, content: Blob, signal?: AbortSignal): Promise<ModelFile> {
  const parts: ModelFile['parts'] = [];
  for (let start = 0; start < content.size; start += PART_BYTES) {
    signal?.throwIfAborted();
    const part = await content.slice(start, start + PART_BYTES).arrayBuffer();
    parts.push([start, part.byteLength, await sha256Hex(part)]);
  }
  return { name, bytes: content.size, parts };
}

async function readPreprocessing(file?: Blob): Promise<z.output<typeof PREPROCESSING>> {
  try {
    return PREPROCESSING.parse(
      file ? JSON.parse(await decodeText(new Uint8Array(await file.arrayBuffer()))) : {},
    );
  } catch (cause) {
    const issue = cause instanceof z.ZodError ? cause.issues[0]! : undefined;
    const why = issue ? `${issue.path.join('.')}: ${issue.message}` : 'it is not JSON';
    throw new Error(`${PREPROCESSOR} cannot be read: ${why}.`, { cause });
  }
}
