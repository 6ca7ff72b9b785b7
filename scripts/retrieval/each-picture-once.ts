import type { UnitVectors } from '../../src/inference/vectors';
import { hashOf, remember } from '../../src/retrieval/remember';
import type { RetrievalSources } from '../../src/retrieval/retrieve';

/** Recipes that skip frames and recipes that do not have indexes apart. Here they share the work. */
export function eachPictureOnce(sources: RetrievalSources): RetrievalSources {
  const { encoder, store } = sources;
  const pictures: typeof encoder.pictures = async (model, images, views, control) => {
    const each: UnitVectors[] = [];
    for (const image of images) {
      const embed = (): Promise<UnitVectors> => encoder.pictures(model, [image], views, control);
      each.push(await remember(store, ['picture', model.id, views, hashOf(image)], embed));
    }
    const data = Float32Array.from(each.flatMap((vectors) => [...vectors.data]));
    return { count: images.length * views.length, width: each[0]!.width, data };
  };
  return { ...sources, encoder: { ...encoder, pictures } };
}
