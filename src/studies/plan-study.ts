import { seededOrder } from '../base/seeded';
import { countOf } from '../base/wording';
import { videoProblem, type Probes } from '../evaluation/coverage';
import { copyVideo, editionOf, type RunSource } from '../evaluation/plan-run';
import { questionsInSplit } from '../evaluation/select-questions';
import { defaultSettings } from '../evaluation/settings';
import { clipSpan, secondsIn, withinClip } from '../pack/clip';
import { isWithheld } from '../pack/question';
import type { Pack, PackVideo } from '../pack/types';
import { assigner, MOST_NUMBERED } from './assignment';
import { needsVideo } from './conditions';
import type { Design, Selection } from './design';
import { paperOf } from './paper';
import type { Scene } from './scenes';
import { selectMaterial, type Material } from './select-material';
import type { Study } from './study';

export interface StudySettings {
  design: Design;
  selection: Omit<Selection, 'videos'>;
  plannedParticipants: number;
  /** Null for as many as the planned participants can watch between them. */
  mostVideos: number | null;
}

export const DEFAULT_TITLE = 'Video study';

/** SeriesBench's protocol: ten videos from the test split, watched in full. */
export function defaultStudySettings(pack: Pack, id: string): StudySettings {
  const { split, frames } = defaultSettings(pack, { kind: 'baseline', name: 'random' });
  return {
    design: {
      id,
      // A pack's own title may be made from its videos' names.
      title: DEFAULT_TITLE,
      seed: 0,
      consent: '',
      playbackCheck: true,
      practice: true,
      conditions: ['full'],
      amount: { unit: 'videos', count: 10 },
      commonVideos: 2,
      frames,
    },
    selection: { split, dimensions: null, questionsPerVideo: null },
    plannedParticipants: 10,
    mostVideos: null,
  };
}

/** Throws, with a message for the organiser, when the settings leave nothing to ask. */
export function planStudy(source: RunSource, settings: StudySettings, nowMs: number): Study {
  const { design, plannedParticipants, mostVideos } = settings;
  if (isWithheld(source.pack))
    throw new Error(
      'This pack has no right answers, so nobody could be marked. Choose one that has.',
    );
  if (!design.conditions.length) throw new Error('Choose at least one viewing condition.');
  if (plannedParticipants > MOST_NUMBERED) {
    throw new Error(`A study can be planned for at most ${MOST_NUMBERED} participants.`);
  }
  const { questions } = source.pack;
  const silent =
    design.conditions.some((condition) => condition !== 'full') &&
    questions.some(({ needs }) => needs === 'sound');
  const selection = { ...settings.selection, ...(silent && { silent }) };
  const { usable, notes } = usableScenes(source, { ...settings, selection });
  if (silent) notes.push('Left out: the questions that need sound, as not everyone hears it.');
  if (questions.some(({ twin }) => twin))
    notes.push('Of each series and its twin, one is drawn by the seed, so that nobody sees both.');
  const select = (videos: number[]): Selection => ({ ...selection, videos, edition: 2 });
  const materialOf = (videos: number[]): Material => {
    const material = selectMaterial(source.pack, select(videos), design.seed);
    if (material.questions.length) return material;
    throw new Error(
      'Every question here is about a video that is not shown. Allow more videos, or add the earlier episodes to the pack and its series.',
    );
  };
  const on = (videos: number[], material: Material): Study => ({
    design,
    selection: select(videos),
    ...copiedFrom(source, selection.split, material),
    removed: [],
    createdAtMs: nowMs,
    plannedParticipants,
    notes: [...notes, ...notesOn(material)],
  });

  // Videos that nobody is to watch would only swell the link and the study file.
  const whole = materialOf(usable);
  const assign = assigner(paperOf(on(usable, whole)));
  const seats = Array.from({ length: plannedParticipants }, (_, at) => assign(at + 1));
  const isAsked = (at: number): boolean => whole.scenes[at]!.questions.length > 0;
  const watched = [...new Set(seats.flatMap(({ videos }) => videos))].filter(isAsked);
  const drawn = seededOrder(watched, design.seed, (at) => `pool ${at}`);
  const kept = new Set(drawn.slice(0, mostVideos ?? Infinity));
  const unwatched = new Set(
    whole.scenes.flatMap(({ position }, at) => (kept.has(at) || !isAsked(at) ? [] : position)),
  );
  const videos = usable.filter((position) => !unwatched.has(position));
  return on(videos, materialOf(videos));
}

function notesOn({ scenes, unshown }: Material): string[] {
  const count = scenes.filter(({ questions }) => !questions.length).length;
  const episodes = countOf(count, 'earlier episode');
  return [
    ...(count ? [`Also shown, to those whose questions rest on them: ${episodes}.`] : []),
    ...leftOut(unshown, 'question', 'whose evidence is in a video that is not shown first.'),
  ];
}

const leftOut = (count: number, noun: string, why: string): string[] =>
  count ? [`Left out: ${countOf(count, noun)} ${why}`] : [];

/** The positions of the scenes that every condition can show. */
function usableScenes(
  { pack, probes }: RunSource,
  { design: { conditions, seed }, selection }: StudySettings,
): { usable: number[]; notes: string[] } {
  const everything: Selection = { ...selection, videos: null, edition: 2 };
  const { candidates, unhidden, quoted } = selectMaterial(pack, everything, seed);
  if (!candidates.length) throw new Error('No questions are left. Choose more dimensions.');
  const [plays, subtitled] = [conditions.some(needsVideo), conditions.includes('subtitles')];
  const needs = [plays && 'a file that plays', subtitled && 'subtitles']
    .filter(Boolean)
    .join(' and ');
  const videoOf = new Map(pack.videos.map((video) => [video.id, video]));
  const serves = ({ video: id, clip }: Scene): boolean => {
    const video = videoOf.get(id)!;
    const shown = clipSpan(clip, probes.get(id)?.info?.durationSeconds ?? Infinity);
    if (plays && (videoProblem(video, probes) || !secondsIn(shown))) return false;
    return !subtitled || withinClip(video.subtitles?.cues ?? [], shown).length > 0;
  };
  const usable = [...candidates.keys()].filter((at) => serves(candidates[at]!));
  if (!usable.length) {
    throw new Error(`No video has ${needs}. Add them to the pack, or choose another condition.`);
  }
  const notes = [
    ...leftOut(candidates.length - usable.length, 'video', `without ${needs}.`),
    ...leftOut(
      unhidden,
      'cloze question',
      'whose passage could not be found to silence it. Give gap_start_s and gap_end_s.',
    ),
    ...leftOut(quoted, 'cloze question', 'whose passage another question quotes or rests on.'),
  ];
  return { usable, notes };
}

function copiedFrom(
  { packId, pack, probes }: RunSource,
  split: string,
  { videos, questions }: Material,
): Pick<Study, 'pack' | 'questions' | 'videos' | 'series'> {
  const asked = new Set(videos.map(({ id }) => id));
  const { title, benchmark, language } = pack;
  const questionCount = questionsInSplit(pack, split).length;
  return {
    pack: { id: packId, title, benchmark, language, questionCount, ...editionOf(pack) },
    questions,
    videos: videos.map((video) => timedVideo(video, probes)),
    series: pack.series
      .filter(({ episodes }) => episodes.some((id) => asked.has(id)))
      .map((series) => ({ ...series, characters: [] })),
  };
}

function timedVideo(video: PackVideo, probes: Probes): Study['videos'][number] {
  const copy = copyVideo(video, probes);
  return {
    ...copy,
    seconds: Number((copy.info?.durationSeconds ?? copy.cues.at(-1)?.endSeconds ?? 0).toFixed(2)),
    firstFrameSeconds: Number((copy.info?.firstFrameSeconds ?? 0).toFixed(2)),
    ...(video.subtitles?.file === video.id && { holdsCues: true }),
  };
}
