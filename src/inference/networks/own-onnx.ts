import { Tokenizer } from '@huggingface/tokenizers';
import { InferenceSession, Tensor } from 'onnxruntime-web/webgpu';
import { messageOf } from '../../base/message-of';
import { textOf } from '../file-parts';
import type { HubModel, ModelFile } from '../manifest';
import type { Loading } from '../model-slot';
import type { Picture } from '../pictures';
import { useOwnRuntime } from '../runtime';
import { unusableFiles } from '../unusable-files';
import { toUnitVectors, type UnitVectors } from '../vectors';
import { centreSquare, normalisedPatches, type Levels } from './clip-pixels';
import type { Towers } from './types';

/** A person's own pair of encoders. `weights` is the picture one; further roles are outside data. */
export interface OwnModel extends HubModel {
  use: 'own';
  files: HubModel['files'] & { text: ModelFile } & Record<string, ModelFile>;
  levels: Levels;
  /** Used where the graph leaves the size open. */
  sidePixels: number;
}

/** Used where the graph leaves a text's length open. */
const MAX_TOKENS = 77;

/** Far above any CLIP's, and low enough that a damaged size cannot fill the memory. */
const LIMITS = { sidePixels: 2048, tokens: 8192 };

/** How ONNX Runtime says that it did not start, whatever the model. */
const NO_RUNTIME = 'no available backend found';

/** Rejects with `unusableFiles` unless the model embeds a text and a picture. */
export function loadOwnModel(loading: Loading<OwnModel>): Promise<Towers> {
  useOwnRuntime(loading);
  return openTowers(loading).catch((error: unknown) => {
    throw messageOf(error).includes(NO_RUNTIME) ? error : unusableFiles(loading.model.label, error);
  });
}

async function openTowers({ model, files, gpu }: Loading<OwnModel>): Promise<Towers> {
  const bytesOf = async (role: string): Promise<Uint8Array> =>
    new Uint8Array(await new Blob(files[role]!.map(({ data }) => data)).arrayBuffer());

  async function open(role: 'weights' | 'text'): Promise<InferenceSession> {
    const { name } = model.files[role];
    const externalData = [];
    for (const [other, { name: path }] of Object.entries(model.files)) {
      if (other !== role && path.startsWith(name)) {
        externalData.push({ path, data: await bytesOf(other) });
      }
    }
    return InferenceSession.create(await bytesOf(role), {
      externalData,
      executionProviders: [gpu ? { name: 'webgpu', device: gpu } : 'wasm'],
    }).catch((cause: unknown) => {
      if (messageOf(cause).includes(NO_RUNTIME)) throw cause;
      throw failure(`${name} is not an ONNX model that can be opened`, cause);
    });
  }

  const tokenizer = await textOf(files.tokenizer!)
    .then((json) => new Tokenizer(JSON.parse(json), {}))
    .catch((cause: unknown) => {
      throw failure(`${model.files.tokenizer.name} cannot be read`, cause);
    });
  const [pictureSession, textSession] = [await open('weights'), await open('text')];
  const sidePixels =
    fixedLastSize(pictureSession, model.files.weights, LIMITS.sidePixels) ?? model.sidePixels;
  const fixed = fixedLastSize(textSession, model.files.text, LIMITS.tokens);

  function text(content: string): Promise<UnitVectors> {
    const all = tokenizer.encode(content).ids;
    const room = fixed ?? MAX_TOKENS;
    const ids = all.length > room ? [...all.slice(0, room - 1), all.at(-1)!] : all;
    const length = fixed ?? ids.length;
    const inputs = textSession.inputMetadata.map((input) => {
      const values = Array.from({ length }, (_, at) => {
        if (input.name === 'attention_mask') return Number(at < ids.length);
        if (input.name === 'position_ids') return at;
        return input.name === 'token_type_ids' ? 0 : (ids[at] ?? 0);
      });
      const tensor =
        input.isTensor && input.type === 'int32'
          ? new Tensor('int32', Int32Array.from(values), [1, length])
          : new Tensor('int64', BigInt64Array.from(values, BigInt), [1, length]);
      return [input.name, tensor];
    });
    return vectorFrom(textSession, Object.fromEntries(inputs), model.files.text.name);
  }

  // One at a time, because many exports fix the size of the batch at 1.
  function picture(pixels: Picture): Promise<UnitVectors> {
    const data = normalisedPatches(centreSquare(pixels, sidePixels), sidePixels, model.levels);
    const tensor = new Tensor('float32', data, [1, 3, sidePixels, sidePixels]);
    const inputs = { [pictureSession.inputNames[0]!]: tensor };
    return vectorFrom(pictureSession, inputs, model.files.weights.name);
  }

  const { width } = await text('a picture');
  const grey = { width: 1, height: 1, data: Uint8ClampedArray.of(90, 90, 90, 255) };
  const pictureWidth = (await picture(grey)).width;
  if (pictureWidth !== width) {
    throw new Error(`its texts give ${width} numbers and its pictures ${pictureWidth}`);
  }

  async function embed(pictures: (() => Promise<Picture>)[]): Promise<UnitVectors> {
    const data = new Float32Array(pictures.length * width);
    for (const [at, open] of pictures.entries()) {
      data.set((await picture(await open())).data, at * width);
    }
    return { count: pictures.length, width, data };
  }
  const dispose = (): Promise<void> => textSession.release().then(() => pictureSession.release());
  return { text, vision: { sidePixels, embed }, dispose };
}

const failure = (what: string, cause: unknown): Error =>
  new Error(`${what} (${messageOf(cause).split('\n')[0]})`, { cause });

function fixedLastSize(
  { inputMetadata: [first] }: InferenceSession,
  { name }: ModelFile,
  limit: number,
): number | undefined {
  const size = first?.isTensor ? first.shape.at(-1) : undefined;
  if (typeof size !== 'number' || size <= 0) return undefined;
  if (size > limit)
    throw new Error(`${name} has an input of size ${size}, above the limit of ${limit}`);
  return size;
}

async function vectorFrom(
  session: InferenceSession,
  inputs: Record<string, Tensor>,
  file: string,
): Promise<UnitVectors> {
  const outputs = await session.run(inputs).catch((cause: unknown) => {
    throw failure(`${file} cannot be run`, cause);
  });
  const rows = session.outputNames.filter((name) => outputs[name]!.dims.length === 2);
  const data = outputs[rows.find((name) => name.endsWith('_embeds')) ?? rows[0] ?? '']?.data;
  if (data instanceof Float32Array) return toUnitVectors(Float32Array.from(data), data.length);
  throw new Error(`${file} has no output that is one row of 32-bit floats for each input`);
}
