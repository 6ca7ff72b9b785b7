import type { TimeSpan } from '../../../pack/types';

/** How a stage is run, and what it reports. Frames only report. */
export interface Playing {
  /** What a button plays, from a little before it. */
  stretch?: TimeSpan & {
    label: string;
    /** The picture to wait on, if not the one that playing starts with. */
    stillSeconds?: number;
  };
  /** Where to start, after a reload. */
  resumeSeconds?: number;
  /** Turning it off pauses, and turning it on again goes on from there. */
  autoplay?: boolean;
  /** What has been on screen, out of what length. For frames, each counts as one second. */
  onwatched?: (spans: TimeSpan[], lengthSeconds: number) => void;
  onended?: () => void;
}
