import type { OwnModel } from '../inference/networks/own-onnx';
import type { TimeSpan } from '../pack/types';
import { adapted, type Adapter } from './adapter/adapter';
import { embeddingsOf, type EmbeddingSources, type SearchControl } from './embeddings';
import type { IndexedFrame } from './frame-index';
import { findSearchModel } from './models';
import { RECIPES, type Recipe } from './recipe';
import { cosines, relativeThreshold, smoothed } from './scores';
import { retrievalProblem } from './settings';
import { isWithin, spansAbove } from './spans';
import { withSubtitles } from './subtitle-evidence';
import { findCuts } from './thumbnails';
import type { Query, RetrievalSettings, Retrieved, SearchedVideo } from './types';

export interface RetrievalSources extends EmbeddingSources {
  /** What the person has added: their own models, and trained adapters. */
  additions(): Promise<{ models: OwnModel[]; adapters: Adapter[] }>;
}

export interface RetrievalControl extends SearchControl {
  /** For a person's own search. In a run, spans that an adapter learnt would give answers away. */
  allowLearntVideos?: boolean;
  /** In place of the variant's own. */
  recipe?: Recipe;
}

export async function retrieve(
  sources: RetrievalSources,
  video: SearchedVideo,
  query: Query,
  settings: RetrievalSettings,
  control: RetrievalControl = {},
): Promise<Retrieved> {
  const problem = retrievalProblem(settings);
  if (problem) throw new Error(problem);
  const { models, adapters } = await sources.additions();
  const model = findSearchModel(settings.model, models);
  const adapter = chosenAdapter(adapters, settings);
  if (adapter?.learntFrom.includes(video.info.fingerprint) && !control.allowLearntVideos) {
    throw new Error(
      "The adapter was trained on this video's spans, so it could give answers away. " +
        'Run without it, or on other videos.',
    );
  }
  const recipe = control.recipe ?? RECIPES[settings.variant];
  const embeddings = embeddingsOf(sources, model, recipe, control);
  const vector = adapted(await embeddings.query(query), adapter?.maps[query.kind]);
  const { info, cues, clip } = video;
  const indexed = await embeddings.frames(video, query.kind);
  const frames = clip ? framesIn(clip, indexed) : indexed;

  const timesSeconds = frames.map(({ timeSeconds }) => timeSeconds);
  let scores = cosines(frames, vector);
  if (recipe.smoothing) scores = smoothed(scores);
  if (query.kind === 'text' && recipe.subtitles) {
    scores = withSubtitles(scores, timesSeconds, query.text, cues);
  }
  const threshold =
    settings.threshold.kind === 'absolute'
      ? settings.threshold[query.kind]
      : relativeThreshold(scores, query.kind);
  const spans = spansAbove({ timesSeconds, scores }, threshold, {
    within: clip ?? { startSeconds: 0, endSeconds: info.durationSeconds },
    // The paper widens events, and not characters.
    windowSeconds: query.kind === 'text' ? settings.windowSeconds : 0,
    cutsSeconds: recipe.shots ? findCuts(frames) : [],
  });
  return { timesSeconds, scores, threshold, spans };
}

/** A clip that falls between two indexed frames has the one before it stand for its middle. */
function framesIn(clip: TimeSpan, frames: IndexedFrame[]): IndexedFrame[] {
  const inside = frames.filter(({ timeSeconds }) => isWithin([clip], timeSeconds));
  if (inside.length) return inside;
  const before = frames.findLast(({ timeSeconds }) => timeSeconds < clip.startSeconds);
  return [{ ...(before ?? frames[0]!), timeSeconds: (clip.startSeconds + clip.endSeconds) / 2 }];
}

export function chosenAdapter(
  adapters: Adapter[],
  { adapter: id, model, variant }: RetrievalSettings,
): Adapter | undefined {
  if (id === undefined) return undefined;
  const adapter = adapters.find((stored) => stored.id === id);
  if (!adapter) throw new Error(`The adapter "${id}" is not here. Open its file again.`);
  if (adapter.model === model && adapter.variant === variant) return adapter;
  throw new Error(
    `The adapter was trained for ${adapter.model} with the ${adapter.variant} retriever. ` +
      'Choose those, or no adapter.',
  );
}
