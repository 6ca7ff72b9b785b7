import type { PackVideo } from '../../pack/types';
import { describeProgress } from '../../retrieval/progress';
import { retrieve } from '../../retrieval/retrieve';
import { searchedVideo } from '../../retrieval/searched-video';
import type { Query, RetrievalSettings, Retrieved } from '../../retrieval/types';
import type { OpenPack } from '../packs/open-pack.svelte';
import { Task } from '../task.svelte';
import { sourcesOf } from './pack-retrieval.svelte';
import { storedEncoders } from './stored-encoders';

export interface Sought {
  label: string;
  query: Query;
  /** A portrait that is not one of the pack's files. */
  file?: File;
}

/** One search at a time in a pack's videos. A new one ends the one before it. */
export class VideoSearch {
  task = $state.raw(new Task());
  result = $state.raw<{ video: string; sought: Sought; found: Retrieved }>();

  constructor(private readonly open: OpenPack) {}

  clear(): void {
    this.task.cancel();
    this.task = new Task();
    this.result = undefined;
  }

  async run(video: PackVideo, sought: Sought, settings: RetrievalSettings): Promise<void> {
    this.clear();
    const { file } = sought;
    const sources = sourcesOf(this.open);
    if (file) sources.readImage = async () => new Uint8Array(await file.arrayBuffer());

    const { task } = this;
    await task.run(async (signal) => {
      task.progress = { label: 'Preparing the search…' };
      const searched = searchedVideo(video, this.open.probes);
      const found = await retrieve(sources, searched, sought.query, settings, {
        signal,
        onProgress: (progress) => (task.progress = describeProgress(progress)),
        allowLearntVideos: true,
      });
      if (!signal.aborted) this.result = { video: video.id, sought, found };
    });
    // The search may have downloaded the model, or a part of it.
    await Promise.allSettled(storedEncoders(settings.model).map((local) => local.refresh()));
  }
}
