import { openAsBlob } from 'node:fs';
import type { UnitVectors } from '../../../inference/vectors';
import type { FileLocation } from '../../../pack/files';
import { openLocation } from '../../../pack/open-location';
import type { Encoder, EncoderControl } from '../../../retrieval/encoder';
import type { EncoderModel } from '../../../retrieval/models';
import { describeProgress } from '../../../retrieval/progress';
import type { RetrievalSources } from '../../../retrieval/retrieve';
import type { RetrievalProgress } from '../../../retrieval/types';
import { showProgress, tell } from '../caller';
import type { DiskFile } from '../find-files';
import { filesAt, type HeadlessBrowser } from '../headless/browser';
import type { Embedded } from '../headless/page/models';
import type { RetrievalChoice } from '../run/retrieval-flags';
import { vectorFolder } from '../store/vector-folder';
import { modelSupplier, type ModelSupply } from './model-supply';

export interface RetrievalPlace {
  browser: HeadlessBrowser;
  /** The videos and portraits. */
  files: DiskFile[];
  /** The folder that keeps the indexes. */
  store: string;
}

export const showIndexing = (progress: RetrievalProgress): void =>
  showProgress(describeProgress(progress).label);

/** A search that finds all its vectors in the store needs no browser and no model. */
export function headlessSources(
  { browser, files, store }: RetrievalPlace,
  choice: RetrievalChoice,
): RetrievalSources {
  const diskPaths = new Map(files.map(({ path, diskPath }) => [path, diskPath]));
  const pathOf = ({ source }: FileLocation): string => diskPaths.get(source)!;
  return {
    encoder: headlessEncoder(browser, choice),
    store: vectorFolder(store),
    additions: async () => choice,
    loadFrames: ({ location }, plan) =>
      browser.call(
        'frames',
        [location, plan],
        filesAt(location, (source) => diskPaths.get(source)!),
      ),
    async readImage(location) {
      const image = await openLocation(location, await openAsBlob(pathOf(location)));
      return new Uint8Array(await image.arrayBuffer());
    },
  };
}

function headlessEncoder(browser: HeadlessBrowser, choice: RetrievalChoice): Encoder {
  const { device, modelFiles } = choice;
  const supplyModel = modelSupplier(browser, modelFiles);
  const supplyOf = (
    model: EncoderModel,
    { signal, onDownload }: EncoderControl,
  ): Promise<ModelSupply> =>
    supplyModel(model, {
      signal,
      onProgress: (progress) => progress.kind === 'downloading' && onDownload?.(progress),
    });

  let lastNote: string | undefined;
  function told({ vectors, deviceNote }: Embedded): UnitVectors {
    if (deviceNote !== lastNote) tell((lastNote = deviceNote));
    return vectors;
  }

  return {
    async text(model, text, control) {
      const { source, files } = await supplyOf(model, control);
      return browser.call('embedText', [{ model, source, device }, text], files).then(told);
    },
    async pictures(model, images, views, control) {
      const { source, files } = await supplyOf(model, control);
      return browser
        .call('embedPictures', [{ model, source, device }, images, views], files)
        .then(told);
    },
    thumbnails: (images) => browser.call('thumbnails', [images]),
  };
}
