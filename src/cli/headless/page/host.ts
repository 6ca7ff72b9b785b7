import type { ModelLibrary } from '../../../inference/model-library';
import { createVideoDecoder } from '../../../media/video-decoder';
import type { MetricProgress } from '../../../scoring/metrics/types';

/** A model's files come from Node's own hub, or were handed over under a key. */
export type ModelSource = { kind: 'hub'; url: string } | { kind: 'files'; key: string };

export const fileInputs = new Map<string, HTMLInputElement>();
export const filesOf = (key: string): File[] => [...(fileInputs.get(key)?.files ?? [])];
export const decoder = createVideoDecoder(async (source) => filesOf(source)[0]!);
export const control = {
  onProgress: (progress: MetricProgress) => void window.askHost('progress', progress),
};

export async function libraryWith(model: string, source: ModelSource): Promise<ModelLibrary> {
  const { createModelLibrary } = await import('../../../inference/model-library');
  const library = createModelLibrary(source.kind === 'hub' ? { hubUrl: source.url } : {});
  if (source.kind === 'files') await library.addFromFolder(model, filesOf(source.key));
  else await library.download(model);
  return library;
}
