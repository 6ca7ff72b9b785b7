import type { TimeSpan } from '../../../pack/types';

export interface StageEvents {
  /** What has been on screen, out of what length. For frames, each counts as one second. */
  onwatched?: (spans: TimeSpan[], lengthSeconds: number) => void;
  onended?: () => void;
}
