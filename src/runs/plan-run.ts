import { version } from '../../package.json';
import { planFrames } from '../media/frame-plan';
import { PROMPT_VERSION } from '../methods/prompts';
import type { Pack, PackVideo, Question } from '../pack/types';
import { checkLimits } from '../providers/limits';
import { videoProblem, type Probes } from './coverage';
import { questionsInSplit, selectQuestions } from './select-questions';
import { ALL_SPLITS, sendsFrames, SettingsError } from './settings';
import type { Run, RunSettings, RunVideo } from './types';

export interface RunSource {
  packId: string;
  pack: Pack;
  probes: Probes;
}

export function planRun(
  { packId, pack, probes }: RunSource,
  settings: RunSettings,
  identity: Pick<Run, 'id' | 'createdAtMs'>,
): Run {
  if (settings.method === 'pc-dcot' && !sendsFrames(settings)) {
    throw new SettingsError(
      'PC-DCoT searches the frames, so it needs a model and frames among the inputs.',
    );
  }
  const questions = selectQuestions(pack, settings);
  const asked = new Set(questions.map(({ video }) => video));
  const videos = pack.videos.filter(({ id }) => asked.has(id));
  const errors = pack.problems.filter(({ severity }) => severity === 'error').length;
  return {
    ...identity,
    versions: { throughline: version, prompts: PROMPT_VERSION },
    pack: {
      id: packId,
      title: pack.title,
      benchmark: pack.benchmark,
      language: pack.language,
      questionCount: questionsInSplit(pack, settings.split).length,
    },
    settings,
    questions,
    videos: videos.map((video) => copyVideo(video, probes)),
    series: pack.series.filter(({ episodes }) => episodes.some((id) => asked.has(id))),
    notes: planNotes(pack, settings, questions, videos),
    warnings: errors
      ? [`Parts of the pack could not be read and are left out (errors: ${errors}).`]
      : [],
  };
}

export function copyVideo(video: PackVideo, probes: Probes): RunVideo {
  const probe = probes.get(video.id);
  return {
    id: video.id,
    title: video.title,
    info: probe?.kind === 'ok' ? probe.info : undefined,
    problem: videoProblem(video, probes),
    cues: video.subtitles?.cues ?? [],
  };
}

/** The first of the provider's limits that the run's frames would break. */
export function brokenLimit({ settings, videos }: Run): string | undefined {
  if (settings.respondent.kind !== 'model' || !sendsFrames(settings)) return undefined;
  for (const { info } of videos) {
    const problem =
      info && checkLimits(settings.respondent.settings, planFrames(info, settings.frames));
    if (problem) return problem;
  }
  return undefined;
}

function planNotes(
  pack: Pack,
  settings: RunSettings,
  questions: Question[],
  videos: PackVideo[],
): string[] {
  const notes: string[] = [];
  if (settings.split !== ALL_SPLITS) notes.push(`This run takes the ${settings.split} split.`);
  if (settings.inputs.includes('subtitles')) {
    const without = videos.filter((video) => !video.subtitles?.cues.length).length;
    if (without)
      notes.push(`Subtitles are on, but there are none for ${without} of ${videos.length} videos.`);
  }
  if (settings.inputs.includes('characters')) {
    const described = pack.series.filter((series) => series.theme || series.characters.length);
    const episodes = new Set(described.flatMap((series) => series.episodes));
    const without = questions.filter(({ video }) => !episodes.has(video)).length;
    if (without) {
      notes.push(
        `Theme and characters are on, but there are none for ${without} of ${questions.length} questions.`,
      );
    }
  }
  if (settings.method === 'pc-dcot') {
    notes.push(
      "PC-DCoT takes the cast's names, descriptions and portraits from the pack, whichever inputs are on.",
    );
  }
  return notes;
}
