import { openGpu, type Gpu } from '../inference/gpu';
import type { ModelSetup, ModelWorker } from '../inference/model-runner';
import { loadClipTowers } from '../inference/networks/clip-towers';
import { loadTextTower } from '../inference/networks/distilbert';
import { loadOwnModel } from '../inference/networks/own-onnx';
import type { Towers } from '../inference/networks/towers';
import type { StoredFile } from '../inference/stored-file';
import type { UnitVectors } from '../inference/vectors';
import type { EncoderModel } from './models';
import { openImage, viewOf, type ImageBytes } from './pictures';
import type { View } from './types';

/** The worker's side of `Encoder`. A worker serves one model on one device. */
export interface EmbedModels extends ModelWorker<EncoderModel> {
  text(text: string): Promise<UnitVectors>;
  pictures(images: ImageBytes[], views: View[]): Promise<UnitVectors>;
}

export function createEmbedModels(): EmbedModels {
  let gpu: Gpu | undefined;
  let towers: Towers;
  const guarded = <Result>(work: Promise<Result>): Promise<Result> => gpu?.guard(work) ?? work;

  return {
    async load(setup) {
      if (towers) return;
      if (setup.device === 'webgpu') gpu = await openGpu();
      towers = await guarded(loadTowers(setup, gpu?.device));
    },
    text: (text) => guarded(towers.text(text)),
    async pictures(images, views) {
      const vision = towers.vision!;
      const bitmaps = await Promise.all(images.map(openImage));
      const pictures = bitmaps.flatMap((bitmap) =>
        views.map((view) => async () => viewOf(bitmap, view, vision.sidePixels)),
      );
      return guarded(vision.embed(pictures)).finally(() => bitmaps.forEach((b) => b.close()));
    },
  };
}

function loadTowers(setup: ModelSetup<EncoderModel>, gpu?: GPUDevice): Promise<Towers> {
  const { model } = setup;
  const files = setup.files as Record<string, StoredFile>;
  if (model.use === 'own') return loadOwnModel(model, files, gpu);
  if (model.use === 'retrieval') return loadTextTower(model, files, gpu);
  return loadClipTowers(model, files, gpu);
}
