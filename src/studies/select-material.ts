import { seededOrder } from '../methods/seeded';
import { groupBy } from '../pack/group-by';
import type { Pack, PackVideo, Question } from '../pack/types';
import { questionsInSplit } from '../runs/select-questions';
import type { Selection } from './design';
import { canHide, isQuoted } from './hide-gaps';

export interface Material {
  /** In viewing order: a series' episodes in turn, then the other videos. */
  videos: PackVideo[];
  /** By video, then in the pack's order. */
  questions: Question[];
  /** Clozes that are not asked, because their passage could not be found to silence it. */
  unhidden: number;
  /** Clozes that are not asked, because another question says their passage. */
  quoted: number;
}

/** The organiser and each participant call this on their own copies of a pack, and must agree. */
export function selectMaterial(pack: Pack, selection: Selection, seed: number): Material {
  const { split, dimensions, questionsPerVideo, videos } = selection;
  const videoOf = new Map(pack.videos.map((video) => [video.id, video]));
  const wanted = questionsInSplit(pack, split).filter(
    ({ dimension = '' }) => !dimensions || dimensions.includes(dimension),
  );
  const hidden = wanted.filter(
    (question) =>
      question.type !== 'cloze' ||
      canHide(question, videoOf.get(question.video)?.subtitles?.cues ?? []),
  );
  const beside = groupBy(hidden, ({ video }) => video);
  const askable = hidden.filter(
    (question) => question.type !== 'cloze' || !isQuoted(question, beside.get(question.video)!),
  );
  const byVideo = groupBy(askable, ({ video }) => video);
  const episodes = pack.series.flatMap((series) => series.episodes);
  const ids = [...new Set([...episodes.filter((id) => byVideo.has(id)), ...byVideo.keys()])];
  const kept = [...ids.entries()].filter(([at]) => !videos || videos.includes(at));

  return {
    videos: kept.map(([, id]) => videoOf.get(id)!),
    questions: kept.flatMap(([position, id]) => {
      const all = byVideo.get(id)!;
      if (questionsPerVideo === null) return all;
      const drawn = seededOrder([...all.keys()], seed, (at) => `question ${position} ${at}`);
      const chosen = new Set(drawn.slice(0, questionsPerVideo));
      return all.filter((_, at) => chosen.has(at));
    }),
    unhidden: wanted.length - hidden.length,
    quoted: hidden.length - askable.length,
  };
}
