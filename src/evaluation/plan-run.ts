import { version } from '../../package.json';
import { benchmarkOf } from '../benchmarks/list';
import { PROMPT_VERSION, SAYS_SEVERAL } from '../methods/prompts';
import { describeFlawed } from '../pack/problems';
import { isWithheld, NO_ANSWERS } from '../pack/question';
import type { Cue, Pack, PackVideo, Question } from '../pack/types';
import { optionalValues } from '../settings/values';
import { videoProblem, type Probes } from './coverage';
import { videosAsked, videosShown } from './neighbours';
import { eventsByVideo, withEvidenceSpelledOut } from './oracles';
import { planNotes } from './plan-notes';
import { meetingRequirements } from './requirements';
import { methodProblem } from './run-limits';
import { askable, questionsInSplit, selectQuestions } from './select-questions';
import { SettingsError } from './settings';
import type { Identity, Run, RunSettings, RunVideo } from './types';
import { awaitsCues, isUnchecked } from './unchecked-videos';

export interface Transcribed {
  transcribedBy: string;
  cues: Cue[];
}

export interface RunSource {
  packId: string;
  pack: Pack;
  probes: Probes;
  /** Automatic subtitles, by the video's fingerprint. */
  transcripts?: ReadonlyMap<string, Transcribed>;
}

/** `selected` are the questions that these settings select, where they are known already. */
export function planRun(
  source: RunSource,
  given: RunSettings,
  identity: Identity,
  selected?: Question[],
): Run {
  const { packId, pack } = source;
  const settings = withEvidenceSpelledOut(given);
  const problem = methodProblem(settings);
  if (problem) throw new SettingsError(problem);
  const offered = meetingRequirements(questionsInSplit(pack, settings.split), pack, [settings]);
  const questions = selected ?? selectQuestions(pack, settings);
  for (const [{ misfit }, value] of optionalValues(settings)) {
    const why = misfit?.(value!, pack, questions);
    if (why) throw new SettingsError(why);
  }
  const asked = new Set(videosAsked(questions));
  const shown = videosShown(pack.series, questions, settings);
  const events = settings.inputs.includes('events') && eventsByVideo(pack);
  const videos = pack.videos
    .filter(({ id }) => shown.has(id))
    .map((video) => ({
      ...withTranscript(video, source, settings),
      ...(events && { events: events.get(video.id) ?? [] }),
    }));
  const questionCount = offered.questions.length;
  const isSample = settings.limit !== null && settings.limit < questionCount;
  const sampledFrom = isSample ? askable(offered.questions, pack, settings).length : questionCount;
  const errors = pack.problems.filter(({ severity }) => severity === 'error').length;
  return {
    ...identity,
    versions: { throughline: version, prompts: promptVersion(pack, settings) },
    pack: {
      id: packId,
      title: pack.title,
      benchmark: pack.benchmark,
      language: pack.language,
      questionCount,
      ...(sampledFrom < questionCount && { sampledFrom }),
      ...editionOf(pack),
    },
    settings,
    questions,
    videos,
    series: pack.series.filter(({ episodes }) => episodes.some((id) => asked.has(id))),
    notes: [...planNotes(pack, settings, questions, videos), ...offered.notes],
    warnings: [
      errors > 0 && `Parts of the pack could not be read and are left out (errors: ${errors}).`,
      pack.flawedCount && describeFlawed(pack.flawedCount),
      ...(pack.readingNotes ?? []),
      isWithheld(pack) && NO_ANSWERS,
    ].filter((warning) => typeof warning === 'string'),
  };
}

/** A run keeps the wording that it was planned with, and so its replies. */
function promptVersion(pack: Pack, { prompt }: RunSettings): number {
  const saysSeveral =
    !prompt &&
    benchmarkOf(pack)?.multiHasSeveral &&
    pack.questions.some(({ type }) => type === 'multi');
  return saysSeveral ? SAYS_SEVERAL : PROMPT_VERSION;
}

export const editionOf = ({
  edition,
  generated,
  origins,
}: Pack): Pick<Pack, 'edition' | 'generated' | 'origins'> => ({
  ...(origins && { origins }),
  ...(edition && { edition }),
  ...(generated && { generated }),
});

export function copyVideo(video: PackVideo, probes: Probes): RunVideo {
  const probe = probes.get(video.id);
  return {
    id: video.id,
    title: video.title,
    info: probe?.kind === 'ok' ? probe.info : undefined,
    problem: videoProblem(video, probes),
    cues: video.subtitles?.cues ?? probe?.cues ?? [],
  };
}

/** The automatic subtitles that these runs were planned with. */
export function transcriptsOf(runs: Run[]): Map<string, Transcribed> {
  return new Map(
    runs
      .flatMap(({ videos }) => videos)
      .flatMap(({ info, cues, transcribedBy }) =>
        info && transcribedBy ? [[info.fingerprint, { transcribedBy, cues }]] : [],
      ),
  );
}

/** Where a run sends subtitles, automatic ones are marked, and stand in if the pack has none. */
function withTranscript(
  given: PackVideo,
  { probes, transcripts }: RunSource,
  settings: RunSettings,
): RunVideo {
  const video = copyVideo(given, probes);
  if (!settings.inputs.includes('subtitles')) return video;
  if (isUnchecked(video) && awaitsCues(settings, given)) return { ...video, awaitsCues: true };
  const transcribedBy = given.subtitles?.transcribedBy;
  if (video.cues.length) return transcribedBy ? { ...video, transcribedBy } : video;
  const transcript = video.info && transcripts?.get(video.info.fingerprint);
  return transcript && transcript.cues.length ? { ...video, ...transcript } : video;
}
