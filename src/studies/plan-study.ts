import { seededOrder } from '../methods/seeded';
import type { Pack, PackVideo } from '../pack/types';
import { countOf } from '../reports/format';
import { videoProblem, type Probes } from '../runs/coverage';
import { copyVideo, type RunSource } from '../runs/plan-run';
import { questionsInSplit } from '../runs/select-questions';
import { defaultSettings } from '../runs/settings';
import { assigner, MOST_NUMBERED } from './assignment';
import { needsVideo, type Design, type Selection } from './design';
import { paperOf } from './paper';
import { selectMaterial } from './select-material';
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
  if (!design.conditions.length) throw new Error('Choose at least one viewing condition.');
  if (plannedParticipants > MOST_NUMBERED) {
    throw new Error(`A study can be planned for at most ${MOST_NUMBERED} participants.`);
  }
  const { usable, notes } = usableVideos(source, settings);
  const on = (videos: number[]): Study => ({
    ...studyOf(source, design, { ...settings.selection, videos }),
    createdAtMs: nowMs,
    plannedParticipants,
    notes,
  });

  // Videos that nobody is to watch would only swell the link and the study file.
  const assign = assigner(paperOf(on(usable)));
  const seats = Array.from({ length: plannedParticipants }, (_, at) => assign(at + 1));
  const watched = [...new Set(seats.flatMap(({ videos }) => videos))];
  const drawn = seededOrder(watched, design.seed, (at) => `pool ${at}`);
  const kept = new Set(drawn.slice(0, mostVideos ?? Infinity));
  return on(usable.filter((_, at) => kept.has(at)));
}

/** The positions of the videos that every condition can show. */
function usableVideos(
  { pack, probes }: RunSource,
  { design: { conditions, seed }, selection }: StudySettings,
): { usable: number[]; notes: string[] } {
  const { videos, unhidden, quoted } = selectMaterial(pack, { ...selection, videos: null }, seed);
  if (!videos.length) throw new Error('No questions are left. Choose more dimensions.');
  const [plays, subtitled] = [conditions.some(needsVideo), conditions.includes('subtitles')];
  const needs = [plays && 'a file that plays', subtitled && 'subtitles']
    .filter(Boolean)
    .join(' and ');
  const serves = (video: PackVideo): boolean =>
    !(plays && videoProblem(video, probes)) && !(subtitled && !video.subtitles?.cues.length);
  const usable = [...videos.keys()].filter((at) => serves(videos[at]!));
  if (!usable.length) {
    throw new Error(`No video has ${needs}. Add them to the pack, or choose another condition.`);
  }
  const lacking = videos.length - usable.length;
  const notes = [
    lacking && `Left out: ${countOf(lacking, 'video')} without ${needs}.`,
    unhidden &&
      `Left out: ${countOf(unhidden, 'cloze question')} whose passage could not be found to silence it. Give gap_start_s and gap_end_s.`,
    quoted &&
      `Left out: ${countOf(quoted, 'cloze question')} whose passage another question quotes.`,
  ];
  return { usable, notes: notes.filter((note) => typeof note === 'string') };
}

function studyOf(
  { packId, pack, probes }: RunSource,
  design: Design,
  selection: Selection,
): Omit<Study, 'createdAtMs' | 'plannedParticipants' | 'notes'> {
  const { videos, questions } = selectMaterial(pack, selection, design.seed);
  const asked = new Set(videos.map(({ id }) => id));
  const { title, benchmark, language } = pack;
  const questionCount = questionsInSplit(pack, selection.split).length;
  return {
    design,
    selection,
    pack: { id: packId, title, benchmark, language, questionCount },
    questions,
    videos: videos.map((video) => timedVideo(video, probes)),
    series: pack.series
      .filter(({ episodes }) => episodes.some((id) => asked.has(id)))
      .map((series) => ({ ...series, characters: [] })),
    removed: [],
  };
}

function timedVideo(video: PackVideo, probes: Probes): Study['videos'][number] {
  const copy = copyVideo(video, probes);
  return {
    ...copy,
    seconds: Math.ceil(copy.info?.durationSeconds ?? copy.cues.at(-1)?.endSeconds ?? 0),
    firstFrameSeconds: Number((copy.info?.firstFrameSeconds ?? 0).toFixed(2)),
  };
}
