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
  { name: 'run', about: '1,000 questions in the page, then again', load: async () => (await import('./whole-run')).inPage },
  { name: 'run-command', about: 'The same in the command', load: async () => (await import('./whole-run')).inCommand, long: true },
  { name: 'large-videos', about: 'Memory with a 37-minute and a 2 GB video', load: () => import('./large-videos'), long: true },

  // Metrics and local models

  // Large packs

  // The built page
  { name: 'first-load', about: 'Gzipped script before Home works', load: () => import('./first-load') },
];
