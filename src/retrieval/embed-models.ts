import type { ModelWorker } from '../inference/model-runner';
import { createModelSlot, type Loading } from '../inference/model-slot';
import { loadClipTowers } from '../inference/networks/clip-towers';
import { loadTextTower, type TextTower } from '../inference/networks/distilbert';
import { loadOwnModel, type OwnModel } from '../inference/networks/own-onnx';
import type { Towers } from '../inference/networks/types';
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

function loadTowers(loading: Loading<EncoderModel>): Promise<Towers> {
  if (loading.model.use === 'own') return loadOwnModel(loading as Loading<OwnModel>);
  if (loading.model.use === 'retrieval') return loadTextTower(loading as Loading<TextTower>);
  return loadClipTowers(loading as Loading);
}
