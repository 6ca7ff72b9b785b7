import { groupBy } from '../base/group-by';
import { seededOrder } from '../base/seeded';
import { seriesOf } from '../evaluation/neighbours';
import { questionsInSplit } from '../evaluation/select-questions';
import { hidesSpeech } from '../pack/cloze';
import type { Cue, Pack, PackVideo, Question, Series } from '../pack/types';
import type { Selection } from './design';
import { canHide, isQuoted, silencesEvidence } from './hide-gaps';
import { NOT_SHOWN, scenesNeeded, scenesOf, type Scene } from './scenes';

export interface Material {
  /** Every scene that a selection could name. */
  candidates: Scene[];
  /** In viewing order: a series' episodes in turn, then the other videos. */
  videos: PackVideo[];
  /** In the same order, each with the position by which a selection names it. */
  scenes: (Scene & { position: number })[];
  /** By scene, then in the pack's order. */
  questions: Question[];
  /** Clozes that are not asked, because their passage could not be found to silence it. */
  unhidden: number;
  /** Clozes and blanks that are not asked, because another question says their passage or rests on it. */
  quoted: number;
  /** Questions that are not asked, because their evidence is in a video that is not shown first. */
  unshown: number;
}

/** The organiser and each participant call this on their own copies of a pack, and must agree. */
export function selectMaterial(pack: Pack, selection: Selection, seed: number): Material {
  const { split, dimensions, questionsPerVideo, videos, edition, silent } = selection;
  const videoOf = new Map(pack.videos.map((video) => [video.id, video]));
  const cuesOf = ({ video }: Question): Cue[] => videoOf.get(video)?.subtitles?.cues ?? [];
  const wanted = withOneTwin(questionsInSplit(pack, split), pack.series, seed)
    .filter(({ needs }) => !silent || needs !== 'sound')
    .filter(({ dimension = '' }) => !dimensions || dimensions.includes(dimension))
    .map((question) => (edition ? question : { ...question, clip: undefined }));
  const hidden = wanted.filter(
    (question) => question.type !== 'cloze' || canHide(question, cuesOf(question)),
  );
  const beside = groupBy(hidden, ({ video }) => video);
  function spoilsAnother(question: Question): boolean {
    const [others, cues] = [beside.get(question.video)!, cuesOf(question)];
    if (question.type === 'cloze' && isQuoted(question, others)) return true;
    return !!edition && hidesSpeech(cues, question) && silencesEvidence(question, others, cues);
  }
  const askable = hidden.filter((question) => !spoilsAnother(question));
  const relevant = new Set(
    askable.flatMap((asked) =>
      [asked, ...(edition ? asked.evidence : [])].map(({ video }) => video),
    ),
  );
  const episodes = pack.series
    .flatMap((series) => series.episodes)
    .filter((id) => relevant.has(id) && videoOf.has(id));
  const ids = [...new Set([...episodes, ...askable.map(({ video }) => video)])];
  const all = scenesOf(
    ids.map((id) => ({ id })),
    askable,
  );
  const positions = [...all.keys()].filter((at) => !videos || videos.includes(at));

  let scenes: Material['scenes'] = [];
  let unshown = 0;
  for (const position of positions) {
    const scene = all[position]!;
    const answerable = scene.questions.filter(
      (question) => !edition || !scenesNeeded(question, scenes, Infinity).includes(NOT_SHOWN),
    );
    unshown += scene.questions.length - answerable.length;
    const drawn = seededOrder([...answerable.keys()], seed, (at) => `question ${position} ${at}`);
    const chosen = new Set(drawn.slice(0, questionsPerVideo ?? Infinity));
    const questions = answerable.filter((_, at) => chosen.has(at));
    if (questions.length || !scene.questions.length) scenes.push({ ...scene, questions, position });
  }
  const needed = new Set(
    scenes.flatMap(({ questions }, at) => questions.flatMap((q) => scenesNeeded(q, scenes, at))),
  );
  scenes = scenes.filter(({ questions }, at) => questions.length || needed.has(at));

  return {
    candidates: all,
    videos: [...new Set(scenes.map(({ video }) => videoOf.get(video)!))],
    scenes,
    questions: scenes.flatMap(({ questions }) => questions),
    unhidden: wanted.length - hidden.length,
    quoted: hidden.length - askable.length,
    unshown,
  };
}

/**
 * Keeps one of each series and its twin, drawn by the seed. Whoever had seen one would know where
 * to look in the other, and that its answer differs.
 */
function withOneTwin(questions: Question[], series: Series[], seed: number): Question[] {
  const twins = questions.filter(({ twin }) => twin);
  if (!twins.length) return questions;
  const storyOf = ({ video }: Question): string => seriesOf(series, video)?.episodes[0] ?? video;
  const storyById = new Map(twins.map((question) => [question.id, storyOf(question)]));
  const dropped = new Set<string | undefined>();
  // By position, since a participant's copy of the pack may give its files other paths.
  const stories = [...groupBy(twins, storyOf)].map(([story, own], at) => ({ story, own, at }));
  for (const { story, own } of seededOrder(stories, seed, ({ at }) => `twin ${at}`)) {
    if (dropped.has(story)) continue;
    for (const { twin } of own)
      if (storyById.get(twin!) !== story) dropped.add(storyById.get(twin!));
  }
  // Twins within one series cannot be kept apart by it, so only the first is asked.
  const isSecond = (question: Question): boolean =>
    !!question.twin &&
    question.twin < question.id &&
    storyById.get(question.twin) === storyOf(question);
  return questions.filter((question) => !dropped.has(storyOf(question)) && !isSecond(question));
}
