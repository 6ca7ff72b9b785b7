import { openGpu, type Gpu } from '../../inference/gpu';
import type { ModelSetup, ModelWorker } from '../../inference/model-runner';
import { loadBert } from '../../inference/networks/bert';
import { loadClipText, loadClipVision, type PictureEncoder } from '../../inference/networks/clip';
import type { Picture } from '../../inference/networks/clip-pixels';
import { openTensors } from '../../inference/safetensors';
import { createTokeniser } from '../../inference/tokeniser';
import type { TextPair } from '../types';
import { bertScore, tokenSimilarity } from './bert-score';
import { emScore } from './em-score';
import type { TextModel } from './embed-pairs';
import { createGpuMatcher } from './match-on-gpu';
import { matchOnCpu } from './match-vectors';
import { checkAgainstKnown, probePictures } from '../../inference/self-check';
import type { GroundingScore, PairScores, PrecisionRecall, TokenSimilarity } from './types';

/** The worker's side of `ModelMetrics`. Each call uses the model that was loaded last. */
export interface MetricModels extends ModelWorker {
  bertScore(pairs: TextPair[]): Promise<PairScores<PrecisionRecall>>;
  tokenSimilarity(pair: TextPair): Promise<TokenSimilarity>;
  emScore(
    pairs: TextPair[],
    video: string,
    jpegs: Uint8Array<ArrayBuffer>[],
  ): Promise<PairScores<GroundingScore>>;
}

interface Loaded extends TextModel {
  vision?: PictureEncoder;
}

export function createMetricModels(): MetricModels {
  let gpu: Gpu | undefined;
  let current: { key: string; loaded: Loaded; gpu?: Gpu } | undefined;

  function withModel<Result>(task: (loaded: Loaded) => Promise<Result>): Promise<Result> {
    if (!current) throw new Error('No model is loaded');
    const work = task(current.loaded);
    return current.gpu?.guard(work) ?? work;
  }

  return {
    async load(setup) {
      const key = [setup.model.id, setup.precision, setup.device].join();
      if (current?.key === key) return;
      await current?.loaded.text.dispose();
      await current?.loaded.vision?.dispose();
      current = undefined;

      const used = setup.device === 'webgpu' ? (gpu ??= await openGpu()) : undefined;
      const loading = loadChecked(setup, used?.device);
      current = { key, loaded: await (used?.guard(loading) ?? loading), gpu: used };
    },
    bertScore: (pairs) => withModel((loaded) => bertScore(pairs, loaded)),
    tokenSimilarity: (pair) => withModel((loaded) => tokenSimilarity(pair, loaded)),
    emScore: (pairs, video, jpegs) =>
      withModel(async (loaded) => {
        const pictures = jpegs.map((jpeg) => () => decodeFrame(jpeg, video));
        return emScore(pairs, await loaded.vision!.embed(pictures), loaded);
      }),
  };
}

async function loadChecked(setup: ModelSetup, gpu?: GPUDevice): Promise<Loaded> {
  const { model, precision, files } = setup;
  const source = { model, precision, gpu, read: await openTensors(files.weights) };
  const tokenizerJson = await new Blob(files.tokenizer.map(({ data }) => data)).text();
  const isClip = model.network.kind === 'clip';
  const loaded = {
    tokeniser: createTokeniser(tokenizerJson, model.network),
    match: gpu ? createGpuMatcher(gpu) : matchOnCpu,
    text: await (isClip ? loadClipText : loadBert)(source),
    vision: isClip ? await loadClipVision(source) : undefined,
  };
  checkAgainstKnown(await probe(model.selfCheck.pairs, loaded), model, precision);
  return loaded;
}

async function probe(pairs: TextPair[], loaded: Loaded): Promise<number[]> {
  if (!loaded.vision) {
    const { scores } = await bertScore(pairs, loaded);
    return scores.flatMap(({ precision, recall, f1 }) => [precision, recall, f1]);
  }
  const frames = await loaded.vision.embed(probePictures().map((picture) => async () => picture));
  return (await emScore(pairs, frames, loaded)).scores.flatMap(({ parts }) => Object.values(parts));
}

async function decodeFrame(jpeg: Uint8Array<ArrayBuffer>, video: string): Promise<Picture> {
  const bitmap = await createImageBitmap(new Blob([jpeg]), { colorSpaceConversion: 'none' }).catch(
    (cause) => {
      throw new Error(`a frame of ${video} is not a readable picture`, { cause });
    },
  );
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
