import { LRUCache } from 'lru-cache';
import type { VideoAccess } from './job';
import type { LoadFrames, LoadMedia } from './video-requests';

/** More than any experiment's conditions need of one video, unless it has very many clips. */
const MOST_PLANS = 128;

/** Lets all conditions share what is decoded from a video, for as long as one of them needs it. */
export class DecodedVideos {
  private readonly loads = new Map<string, LRUCache<string, Promise<unknown>>>();
  private readonly needs = new Map<string, number>();

  /** `uses` names a video once for each time that `release` will be called for it. */
  constructor(uses: string[]) {
    for (const video of uses) this.needs.set(video, (this.needs.get(video) ?? 0) + 1);
  }

  shared({ loadFrames, loadMedia }: VideoAccess): VideoAccess {
    return { loadFrames: this.once(loadFrames), loadMedia: loadMedia && this.once(loadMedia) };
  }

  private once<Load extends LoadFrames | LoadMedia>(load: Load): Load {
    return ((video: string, plan: never) => {
      const ofVideo =
        this.loads.get(video) ?? new LRUCache<string, Promise<unknown>>({ max: MOST_PLANS });
      this.loads.set(video, ofVideo);
      const key = JSON.stringify(plan);
      if (!ofVideo.has(key)) ofVideo.set(key, load(video, plan));
      return ofVideo.get(key);
    }) as Load;
  }

  /** Whether that was the video's last use. */
  release(video: string): boolean {
    const left = this.needs.get(video)! - 1;
    this.needs.set(video, left);
    if (!left) this.loads.delete(video);
    return !left;
  }
}
