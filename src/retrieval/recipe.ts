import type { RetrievalSettings } from './types';

/** The ways of going beyond the paper's retriever. `scripts/measure-retrieval.ts` tries each. */
export interface Recipe {
  /** Show the model the sides of a frame too, which CLIP's usual crop cuts off. */
  wholeFrames: boolean;
  /** Word an English text as CLIP's captions were: "a photo of …". */
  captions: boolean;
  /** Mix a little of each frame's neighbours into its score. */
  smoothing: boolean;
  subtitles: boolean;
  regions: boolean;
  shots: boolean;
  skipAlike: boolean;
}

const all = (used: boolean): Recipe => ({
  wholeFrames: used,
  captions: used,
  smoothing: used,
  subtitles: used,
  regions: used,
  shots: used,
  skipAlike: used,
});

export const RECIPES: Record<RetrievalSettings['variant'], Recipe> = {
  paper: all(false),
  improved: all(true),
};
