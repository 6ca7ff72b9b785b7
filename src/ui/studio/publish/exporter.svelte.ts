import { patch } from '../../../authoring/changes';
import type { Video } from '../../../authoring/project';
import { dataCard } from '../../../authoring/publish/data-card';
import type { Edition } from '../../../authoring/publish/edition';
import {
  packFiles,
  textFile,
  videoPath,
  type NamedBlob,
} from '../../../authoring/publish/pack-files';
import { checkReadBack } from '../../../authoring/publish/read-back';
import { statisticsOf } from '../../../authoring/publish/statistics';
import { baseName } from '../../../base/paths';
import type { Pack } from '../../../pack/types';
import { packLibrary } from '../../packs/pack-library.svelte';
import { packZip } from '../../packs/pack-zip';
import { readInWorker } from '../../packs/read-in-worker';
import { saveBlob } from '../../save-file';
import { Task } from '../../task.svelte';
import type { EditedProject } from '../project/edited-project';

async function readBlobs(files: NamedBlob[]): Promise<Pack> {
  const sources = files.map(({ path, blob }) => ({
    path,
    size: blob.size,
    modifiedMs: 0,
    content: blob,
  }));
  return (await readInWorker(sources)).pack;
}

/** Turns a project into files: for a download, or for the pack library. */
export class Exporter {
  readonly task = new Task();

  constructor(private readonly open: EditedProject) {}

  /** A video whose file was never given is left out. One that is only not at hand is asked for. */
  async videoFiles(videos: Video[]): Promise<NamedBlob[]> {
    const { footage, project } = this.open;
    const files: NamedBlob[] = [];
    for (const video of videos.filter(({ file }) => file.kind === 'found')) {
      if (!footage.isAtHand(video)) {
        throw new Error(
          `The browser needs ${project.videos.get(video.id)!.name} again. Drop it on the project first.`,
        );
      }
      files.push({ path: videoPath(video), blob: await footage.fileOf(video.id) });
    }
    return files;
  }

  async editionFiles(edition: Edition): Promise<NamedBlob[]> {
    const { project, footage } = this.open;
    const statistics = statisticsOf(edition, footage.durationsOf(edition.videos));
    const files = [
      textFile('README.md', dataCard(project, edition, statistics)),
      ...packFiles(edition),
      ...(await this.videoFiles(edition.videos)),
    ];
    checkReadBack(edition, await readBlobs(files));
    return files;
  }

  saveZip(name: string, gather: () => Promise<NamedBlob[]>): Promise<void> {
    return this.task.run(async (signal) => {
      this.#show();
      saveBlob(name, await packZip(await gather(), { signal, onProgress: this.#show }));
    });
  }

  /** Puts the edition in the library, in place of the one published before or beside it. */
  publish(edition: Edition, place: 'replace' | 'beside'): Promise<void> {
    return this.task.run(async (signal) => {
      this.#show();
      const { open } = this;
      const files = await this.editionFiles(edition);
      signal.throwIfAborted();
      const old = place === 'replace' ? packLibrary.find(open.about.publishedPack) : undefined;
      const given = files.map(({ path, blob }) => ({
        path,
        file: new File([blob], baseName(path)),
      }));
      const { id } = await packLibrary.add(given, old?.id);
      old?.close();
      open.record([patch('about', open.id, { publishedPack: id })]);
    });
  }

  readonly #show = (fraction?: number): void =>
    void (this.task.progress = { label: 'Packing the files…', fraction });
}
