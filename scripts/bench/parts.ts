import type { Part } from './part';

export interface ListedPart {
  name: string;
  about: string;
  load(): Promise<Part>;
  /** Too long for the default run, so it runs only by name or with `all`. */
  long?: true;
}

// prettier-ignore
export const PARTS: ListedPart[] = [
  // Video and runs
  { name: 'frames', about: '64 frames of a video, beside ffmpeg', load: () => import('./frames') },

  // Metrics and local models

  // Large packs

  // The built page
  { name: 'first-load', about: 'Gzipped script before Home works', load: () => import('./first-load') },
];
