import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import type { FileLocation } from '../pack/files';
import { openLocation } from '../pack/open-location';
import type { Encoder, EncoderControl } from '../retrieval/encoder';
import type { EncoderModel } from '../retrieval/models';
import { describeProgress } from '../retrieval/progress';
import { retrieve, type RetrievalSources } from '../retrieval/retrieve';
import type { RetrievalProgress, Retrieve } from '../retrieval/types';
import type { DiskFile } from './find-files';
import type { HeadlessBrowser } from './headless/browser';
import type { EncoderSetup } from './headless/page/retrieval';
import { serveModel } from './model-hub';
import type { RetrievalChoice } from './retrieval-flags';
import { vectorFolder } from './store/vector-folder';
import { showProgress } from './terminal';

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
export function headlessRetrieve(place: RetrievalPlace, choice: RetrievalChoice): Retrieve {
  const sources = headlessSources(place, choice);
  return (video, query, settings, signal) =>
    retrieve(sources, video, query, settings, { signal, onProgress: showIndexing });
}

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
      browser.call('frames', [location, plan], { [location.source]: [pathOf(location)] }),
    async readImage(location) {
      const image = await openLocation(location, await openAsBlob(pathOf(location)));
      return new Uint8Array(await image.arrayBuffer());
    },
  };
}

type Prepared = { setup: EncoderSetup; files?: Record<string, string[]> };

function headlessEncoder(browser: HeadlessBrowser, choice: RetrievalChoice): Encoder {
  const { device, modelFiles } = choice;
  const prepared = new Map<string, Promise<Prepared>>();

  async function prepare(model: EncoderModel, control: EncoderControl): Promise<Prepared> {
    if (modelFiles) {
      const names = Object.values(model.files).map(({ name }) => basename(name));
      const paths = modelFiles
        .map((file) => file.diskPath)
        .filter((p) => names.includes(basename(p)));
      // No path in a pack begins with a slash, so this key is free.
      const key = `/${model.id}`;
      return { setup: { model, device, source: { kind: 'files', key } }, files: { [key]: paths } };
    }
    // It serves until the command ends, since a browser that has crashed needs the model again.
    const hub = await serveModel(model, {
      signal: control.signal,
      onProgress: (progress) => progress.kind === 'downloading' && control.onDownload?.(progress),
    });
    return { setup: { model, device, source: { kind: 'hub', url: hub.origin } } };
  }

  function ready(model: EncoderModel, control: EncoderControl): Promise<Prepared> {
    control.signal?.throwIfAborted();
    if (!prepared.has(model.id)) prepared.set(model.id, prepare(model, control));
    return prepared.get(model.id)!;
  }

  return {
    async text(model, text, control) {
      const { setup, files } = await ready(model, control);
      return browser.call('embedText', [setup, text], files);
    },
    async pictures(model, images, views, control) {
      const { setup, files } = await ready(model, control);
      return browser.call('embedPictures', [setup, images, views], files);
    },
    thumbnails: (images) => browser.call('thumbnails', [images]),
  };
}
