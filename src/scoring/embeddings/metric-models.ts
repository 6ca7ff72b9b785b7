import { decodePicture, type Picture } from '../../inference/pictures';
import type { PictureEncoder } from '../../inference/networks/types';
import { createModelSlot, type Loading } from '../../inference/model-slot';
import type { ModelWorker } from '../../inference/model-runner';
import { loadBert } from '../../inference/networks/bert';
import { loadClipText, loadClipVision } from '../../inference/networks/clip';
import { openTensors } from '../../inference/safetensors';
import { textOf } from '../../inference/file-parts';
import { createTokeniser } from '../../inference/tokeniser';
import type { TextPair } from '../types';
import { bertScore, tokenSimilarity } from './bert-score';
import { emScore } from './em-score';
import type { TextModel } from './embed-pairs';
import { createGpuMatcher } from './match-on-gpu';
import { matchOnCpu } from './match-vectors';
import { checkAgainstKnown, probePictures } from '../../inference/self-check';
import type {
  GroundingScore,
  PairScores,
  PrecisionRecall,
  TokenSimilarity,
} from '../metrics/types';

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
  dispose(): Promise<void>;
}

export function createMetricModels(): MetricModels {
  const { load, use: withModel } = createModelSlot(loadChecked);
  return {
    load,
    bertScore: (pairs) => withModel((loaded) => bertScore(pairs, loaded)),
    tokenSimilarity: (pair) => withModel((loaded) => tokenSimilarity(pair, loaded)),
    emScore: (pairs, video, jpegs) =>
      withModel(async (loaded) => {
        const pictures = jpegs.map((jpeg) => () => decodeFrame(jpeg, video));
        return emScore(pairs, await loaded.vision!.embed(pictures), loaded);
      }),
  };
}

async function loadChecked(loading: Loading): Promise<Loaded> {
  const { model, precision, files, gpu } = loading;
  const source = { ...loading, read: await openTensors(files.weights) };
  const tokenizerJson = await textOf(files.tokenizer);
  const isClip = model.network.kind === 'clip';
  const loaded: Loaded = {
    tokeniser: createTokeniser(tokenizerJson, model.network),
    match: gpu ? createGpuMatcher(gpu) : matchOnCpu,
    text: await (isClip ? loadClipText : loadBert)(source),
    vision: isClip ? await loadClipVision(source) : undefined,
    async dispose() {
      await loaded.text.dispose();
      await loaded.vision?.dispose();
    },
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

function decodeFrame(jpeg: Uint8Array<ArrayBuffer>, video: string): Promise<Picture> {
  return decodePicture(jpeg).catch((cause) => {
    throw new Error(`a frame of ${video} is not a readable picture`, { cause });
  });
}
