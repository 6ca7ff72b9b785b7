import { encodersOf, SEARCH_MODELS } from '../../retrieval/models';
import { localModel, type StoredModel } from '../models/local-model.svelte';

/** What a listed model needs to have downloaded. Nothing for a person's own. */
export function storedEncoders(model: string): StoredModel[] {
  const listed = SEARCH_MODELS.filter(({ id }) => id === model);
  return listed.flatMap(encodersOf).map(({ id }) => localModel(id));
}

export async function isStored(model: string): Promise<boolean> {
  const encoders = storedEncoders(model);
  await Promise.allSettled(encoders.map((local) => local.refresh()));
  return encoders.every(({ missingBytes }) => !missingBytes);
}
