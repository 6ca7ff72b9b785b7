// Retrieval without a browser. A picture is three bytes, its colour, and that is its vector too.
import { toUnitVectors } from '../../../src/inference/vectors';
import type { VideoInfo } from '../../../src/media/types';
import type { Adapter } from '../../../src/retrieval/adapter/adapter';
import type { RetrievalSources } from '../../../src/retrieval/retrieve';
import { defaultRetrieval } from '../../../src/retrieval/settings';
import { THUMBNAIL } from '../../../src/retrieval/thumbnails';
import type { SearchedVideo } from '../../../src/retrieval/types';

export const COLOURS = { red: [200, 20, 20], green: [20, 200, 20], blue: [20, 20, 200] };
export type Colour = keyof typeof COLOURS;
export const SETTINGS = defaultRetrieval('en');

export const span = (startSeconds: number, endSeconds: number) => ({ startSeconds, endSeconds });
export const text = (text: string) => ({ kind: 'text', text }) as const;
export const portrait = (colour: Colour) =>
  ({ kind: 'portrait', image: { source: colour, size: 3 } }) as const;

/** The video's name is its script: `red 4,green 2` shows red for 4 seconds, then green for 2. */
const shotsOf = (script: string) =>
  script.split(',').map((shot) => ({ colour: shot.split(' ')[0], seconds: +shot.split(' ')[1] }));

export function video(script: string, cues: SearchedVideo['cues'] = []): SearchedVideo {
  const durationSeconds = shotsOf(script).reduce((sum, { seconds }) => sum + seconds, 0);
  const info = { fingerprint: script, durationSeconds, width: 1280, height: 720 } as VideoInfo;
  return { location: { source: script, size: 1 }, info, cues };
}

export function harness(adapters: Adapter[] = []) {
  const kept = new Map<string, unknown>();
  const turns = new Map<string, Promise<unknown>>();
  const counts = { decoded: 0, pictures: 0, texts: 0 };
  const unit = (values: number[]) => toUnitVectors(Float32Array.from(values), 3);

  const sources: RetrievalSources = {
    additions: async () => ({ models: [], adapters }),
    readImage: async ({ source }) => Uint8Array.from(COLOURS[source]),
    async loadFrames({ location }, plan) {
      counts.decoded += plan.timesSeconds.length;
      return plan.timesSeconds.map((timeSeconds) => {
        let end = 0;
        const shot = shotsOf(location.source).find(({ seconds }) => (end += seconds) > timeSeconds);
        return { timeSeconds, jpeg: Uint8Array.from(COLOURS[shot!.colour]) };
      });
    },
    encoder: {
      async text(_model, content) {
        counts.texts++;
        return unit(Object.keys(COLOURS).map((name) => (content.includes(name) ? 1 : 0.1)));
      },
      async pictures(_model, images, views, { signal }) {
        signal?.throwIfAborted();
        counts.pictures += images.length * views.length;
        return unit(images.flatMap((image) => views.flatMap(() => [...image])));
      },
      thumbnails: async (images) =>
        images.map((image) =>
          new Uint8Array(THUMBNAIL.width * THUMBNAIL.height * 3).map((_, at) => image[at % 3]),
        ),
    },
    store: {
      get: async (key) => structuredClone(kept.get(key)),
      put: async (key, value) => void kept.set(key, structuredClone(value)),
      exclusively(key, work) {
        const turn = (turns.get(key) ?? Promise.resolve()).then(work, work);
        turns.set(key, turn);
        return turn;
      },
    },
  };
  return { sources, counts };
}
