import type { Hardware } from '../inference/hardware';
import type { ModelSetup, ModelWorker } from '../inference/model-runner';
import { createModelSlot } from '../inference/model-slot';
import { loadClipTowers } from '../inference/networks/clip-towers';
import { loadTextTower } from '../inference/networks/distilbert';
import { loadOwnModel } from '../inference/networks/own-onnx';
import type { Towers } from '../inference/networks/towers';
import type { StoredFile } from '../inference/stored-file';
import type { UnitVectors } from '../inference/vectors';
import type { EncoderModel } from './models';
import { openImage, viewOf, type ImageBytes } from './pictures';
import type { View } from './types';

/** The worker's side of `Encoder`. */
export interface EmbedModels extends ModelWorker<EncoderModel> {
  text(text: string): Promise<UnitVectors>;
  pictures(images: ImageBytes[], views: View[]): Promise<UnitVectors>;
}

export function createEmbedModels(): EmbedModels {
  const { load, use } = createModelSlot(loadTowers);
  return {
    load,
    text: (text) => use((towers) => towers.text(text)),
    pictures: (images, views) =>
      use(async ({ vision }) => {
        const bitmaps = await Promise.all(images.map(openImage));
        const pictures = bitmaps.flatMap((bitmap) =>
          views.map((view) => async () => viewOf(bitmap, view, vision!.sidePixels)),
        );
        return vision!.embed(pictures).finally(() => bitmaps.forEach((bitmap) => bitmap.close()));
      }),
  };
}

function loadTowers(setup: ModelSetup<EncoderModel>, hardware: Hardware): Promise<Towers> {
  const { model } = setup;
  const files = setup.files as Record<string, StoredFile>;
  if (model.use === 'own') return loadOwnModel(model, files, hardware);
  if (model.use === 'retrieval') return loadTextTower(model, files, hardware);
  return loadClipTowers(model, files, hardware);
}
