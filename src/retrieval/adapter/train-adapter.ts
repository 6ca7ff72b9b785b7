import { mean } from '../../base/averages';
import type { VideoProbe } from '../../media/types';
import type { Pack, PackVideo } from '../../pack/types';
import { embeddingsOf, type Embeddings, type SearchControl } from '../embeddings';
import type { IndexedFrame } from '../frame-index';
import { findSearchModel } from '../models';
import { RECIPES } from '../recipe';
import type { RetrievalSources } from '../retrieve';
import { bestFirst, cosines } from '../scores';
import { searchedVideo } from '../searched-video';
import { isWithin } from '../spans';
import type { Query, RetrievalSettings, SearchedVideo } from '../types';
import { adapted, type Adapter, type QueryMap } from './adapter';
import { withId } from './adapter-file';
import { fitMap, type Example } from './fit-map';
import { labelledQueries, trainingSet } from './training-set';

/** How one kind of query fared on the videos that were held out. */
export interface Trial {
  kind: Query['kind'];
  trainedOn: number;
  heldOut: number;
  recallBefore: number;
  recallAfter: number;
  kept: boolean;
}

export interface Training {
  trials: Trial[];
  /** Absent when it helped no kind of query. */
  adapter?: Adapter;
}

export interface TrainingControl extends SearchControl {
  onStage?(label: string, fraction: number): void;
}

/** Of each side of an example, so that a long video costs a step no more than a short one. */
const MAX_FRAMES = 96;

export async function trainAdapter(
  sources: RetrievalSources,
  { pack, probes }: { pack: Pack; probes: ReadonlyMap<string, VideoProbe> },
  { model, variant }: Pick<RetrievalSettings, 'model' | 'variant'>,
  control: TrainingControl = {},
): Promise<Training> {
  const { training, heldOut } = trainingSet(pack);
  const chosen = findSearchModel(model, (await sources.additions()).models);
  const embeddings = embeddingsOf(sources, chosen, RECIPES[variant], control);
  const all = [...training, ...heldOut];
  const searched = new Map(all.map((video) => [video, searchedVideo(video, probes)]));
  const examples = new Map<PackVideo, KindedExample[]>();
  for (const [at, video] of all.entries()) {
    control.onStage?.(`Reading video ${at + 1} of ${all.length}`, at / all.length);
    examples.set(video, await examplesOf(embeddings, pack, video.id, searched.get(video)!));
  }

  const trials: Trial[] = [];
  const maps: Adapter['maps'] = {};
  for (const kind of ['text', 'portrait'] as const) {
    const from = (videos: PackVideo[]): Example[] =>
      videos.flatMap((video) => examples.get(video)!.filter((example) => example.kind === kind));
    const [learn, judge] = [from(training), from(heldOut)];
    if (!learn.length || !judge.length) continue;
    const map = await fitMap(learn.map(thinned), {
      signal: control.signal,
      onSteps: (done, total) => control.onStage?.(`Training for ${kind}s`, done / total),
    });
    const [recallBefore, recallAfter] = [meanRecall(judge), meanRecall(judge, map)];
    const kept = recallAfter > recallBefore;
    if (kept) maps[kind] = map;
    const counts = { trainedOn: learn.length, heldOut: judge.length };
    trials.push({ kind, ...counts, recallBefore, recallAfter, kept });
  }
  if (!trials.length) {
    throw new Error(
      'Training needs spans of one kind in two videos or more: events, or characters with a ' +
        'portrait. Mark some in the Studio, or list them in pack.json.',
    );
  }
  if (!Object.keys(maps).length) return { trials };
  const learntFrom = training.map((video) => searched.get(video)!.info.fingerprint);
  return { trials, adapter: withId({ label: pack.title, model, variant, learntFrom, maps }) };
}

type KindedExample = Example & { kind: Query['kind'] };

async function examplesOf(
  embeddings: Embeddings,
  pack: Pack,
  id: string,
  video: SearchedVideo,
): Promise<KindedExample[]> {
  const indexes: Partial<Record<Query['kind'], IndexedFrame[]>> = {};
  const examples: KindedExample[] = [];
  for (const { query, spans } of labelledQueries(pack, id)) {
    const frames = (indexes[query.kind] ??= await embeddings.frames(video, query.kind));
    const [inside, outside] = [true, false].map((wanted) =>
      frames.filter((frame) => isWithin(spans, frame.timeSeconds) === wanted).map((f) => f.vectors),
    ) as [Float32Array[][], Float32Array[][]];
    // A span that holds no frame, or all of them, has nothing to teach.
    if (!inside.length || !outside.length) continue;
    examples.push({ kind: query.kind, vector: await embeddings.query(query), inside, outside });
  }
  return examples;
}

function thinned({ vector, inside, outside }: Example): Example {
  const some = (frames: Float32Array[][]): Float32Array[][] =>
    frames.filter((_, at) => at % Math.ceil(frames.length / MAX_FRAMES) === 0);
  return { vector, inside: some(inside), outside: some(outside) };
}

/** The share of a query's N labelled frames that are among its N best. It needs no threshold. */
function meanRecall(examples: Example[], map?: QueryMap): number {
  const recalls = examples.map(({ vector, inside, outside }) => {
    // Of frames with equal scores the earlier ranks higher, so a tie is no hit.
    const frames = [...outside, ...inside].map((vectors) => ({ vectors }));
    const best = bestFirst(cosines(frames, adapted(vector, map))).slice(0, inside.length);
    return best.filter((at) => at >= outside.length).length / inside.length;
  });
  return mean(recalls);
}
