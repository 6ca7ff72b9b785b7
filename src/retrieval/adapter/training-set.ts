import { groupBy } from '../../base/group-by';
import { nameKey } from '../../base/name-key';
import type { AnnotatedSpan, Pack, PackVideo } from '../../pack/types';
import type { Query } from '../types';

export interface TrainingSet {
  training: PackVideo[];
  heldOut: PackVideo[];
  /** The pack has too few videos that are free of test questions, so the others are used too. */
  usesTestVideos: boolean;
}

const TRAINING_SPLIT = /^(train(ing)?|val(id(ation)?)?|dev)$/i;
const HELD_OUT_EVERY = 4;

/** Spans have no split of their own. A training span is one in a video that no test turns on. */
export function trainingSet({ videos, spans, questions }: Pack): TrainingSet {
  const annotated = new Set(spans.map(({ video }) => video));
  const tested = new Set(
    questions
      .filter(({ split }) => !TRAINING_SPLIT.test(split ?? ''))
      .flatMap(({ video, evidence }) => [video, ...evidence.map((span) => span.video)]),
  );
  const all = videos.filter(({ id, file }) => annotated.has(id) && file.kind === 'found');
  const untested = all.filter(({ id }) => !tested.has(id));
  const used = untested.length >= 2 ? untested : all;
  // Counted from the end, so that a series is judged on a later episode than it learnt from.
  const isHeldOut = (at: number): boolean =>
    used.length > 1 && (used.length - 1 - at) % HELD_OUT_EVERY === 0;
  return {
    training: used.filter((_, at) => !isHeldOut(at)),
    heldOut: used.filter((_, at) => isHeldOut(at)),
    usesTestVideos: used.length > untested.length,
  };
}

export interface LabelledQuery {
  query: Query;
  spans: AnnotatedSpan[];
}

/** One for each event of the video, and for each of its characters who has a portrait. */
export function labelledQueries(pack: Pack, video: string): LabelledQuery[] {
  const characters = pack.series.find(({ episodes }) => episodes.includes(video))?.characters;
  const spans = pack.spans.filter((span) => span.video === video);
  const groups = groupBy(spans, ({ kind, label }) => `${kind} ${label}`);
  return [...groups.values()].flatMap((spans): LabelledQuery[] => {
    const { kind, label } = spans[0]!;
    if (kind === 'event') return [{ query: { kind: 'text', text: label }, spans }];
    const image = characters?.find(({ name }) => nameKey(name) === nameKey(label))?.portrait;
    return image ? [{ query: { kind: 'portrait', image }, spans }] : [];
  });
}
