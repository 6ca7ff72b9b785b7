import { sum } from '../base/averages';
import { inLanes, oneAtATime } from '../base/in-lanes';

/** A host's copies of videos on the web. */
export interface FetchedVideos {
  freeBytes(): Promise<number>;
  /** Zero for one that is here, or that `remove` would leave. */
  bytesToFetch(video: string): number | Promise<number>;
  /** Leaves a video that could not be fetched again by itself. */
  remove(video: string): Promise<void>;
}

/** Whether a download leaves enough room for replies, and for everything else on the disk. */
export const mayBeKept = (bytes: number, freeBytes: number): boolean => bytes <= freeBytes / 2;

/** While a video is unpacked it takes twice its size. */
const SHARE_IN_USE = 1 / 3;

/** Takes more videos than fit through the room that there is: each goes once it has been asked about. */
export class VideoRoom {
  private readonly held = new Set<string>();
  private heldBytes = 0;
  private readonly underWay = new Set<Promise<unknown>>();
  private readonly inTurn = oneAtATime();

  private constructor(
    private readonly sizes: Map<string, number>,
    private readonly mostBytes: number,
    private readonly fetched: FetchedVideos,
  ) {}

  /** Undefined where all can be kept. */
  static async ifShort(videos: string[], fetched: FetchedVideos): Promise<VideoRoom | undefined> {
    const sizes = new Map<string, number>();
    await inLanes(new Set(videos), 8, async (id) => {
      sizes.set(id, await fetched.bytesToFetch(id));
    });
    const bytes = sum([...sizes.values()]);
    const free = bytes && (await fetched.freeBytes());
    if (mayBeKept(bytes, free)) return undefined;
    return new VideoRoom(sizes, free * SHARE_IN_USE, fetched);
  }

  /**
   * Does `work` in its turn, once its videos fit or nothing else is under way. It gives the videos
   * that are now done with, and those go, unless there has been a stop.
   */
  async use(videos: string[], work: () => Promise<string[]>, stop: AbortSignal): Promise<void> {
    let end!: () => void;
    const ended = new Promise<void>((resolve) => (end = resolve));
    await this.inTurn(() => this.enter(videos, ended));
    try {
      const doneWith = await work();
      for (const video of stop.aborted ? [] : doneWith) {
        // If the room is then missed, the download that misses it says so.
        await this.fetched.remove(video).catch(() => {});
        this.heldBytes -= this.sizes.get(video)!;
      }
    } finally {
      this.underWay.delete(ended);
      end();
    }
  }

  private async enter(videos: string[], ended: Promise<void>): Promise<void> {
    const fresh = [...new Set(videos)].filter((video) => !this.held.has(video));
    const bytes = sum(fresh.map((video) => this.sizes.get(video)!));
    while (bytes && this.underWay.size && this.heldBytes + bytes > this.mostBytes) {
      await Promise.race(this.underWay);
    }
    for (const video of fresh) this.held.add(video);
    this.heldBytes += bytes;
    this.underWay.add(ended);
  }
}
