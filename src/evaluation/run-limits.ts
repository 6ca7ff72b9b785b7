import { sum } from '../base/averages';
import { planFrames } from '../media/frame-plan';
import { MAX_MEDIA_BYTES, soundFileBytes } from '../media/media-plan';
import { reasons } from '../media/reasons';
import type { VideoInfo } from '../media/types';
import { methodOf } from '../methods/list';
import { clipSpan, footageName, secondsIn } from '../pack/clip';
import type { Clip, Pack } from '../pack/types';
import { checkLimits, checkPayload, mediaProblem } from '../providers/limits';
import { findProvider } from '../providers/list';
import type { ModelSettings } from '../providers/types';
import { episodesShown, runVideo } from './neighbours';
import { oracleProblem } from './oracles';
import { sendsFrames } from './settings';
import type { Run, RunSettings } from './types';

const BASE64_GROWTH = 4 / 3;

type Shown = { info: VideoInfo; clip?: Clip; fileBytes: number }[];

/** Why no model could be asked in this way. */
export function methodProblem(settings: RunSettings): string | undefined {
  const { label, chains, steps } = methodOf(settings);
  if (chains && !sendsFrames(settings)) {
    return `${label} searches the frames, so it needs a model and frames among the inputs.`;
  }
  if (steps && settings.respondent.kind !== 'model') return `${label} needs a model.`;
  return oracleProblem(settings);
}

/** The first of the provider's limits that the run would break. Only the pack knows file sizes. */
export function brokenLimit(run: Run, pack?: Pack): string | undefined {
  const { settings, series, questions } = run;
  if (settings.respondent.kind !== 'model') return undefined;
  const model = settings.respondent.settings;
  const kinds = settings.inputs.filter((input) => input === 'audio' || input === 'video');
  const untaken = mediaProblem(
    model,
    kinds.map((kind) => ({ kind })),
  );
  if (untaken) return untaken;
  if (sendsFrames(settings) && findProvider(model.provider)?.blindModels?.test(model.model)) {
    return `${model.model} takes audio but no frames. Switch them off, or choose a model that takes both, such as Gemini.`;
  }

  const sizes = new Map(
    pack?.videos.map(({ id, file }) => [id, file.kind === 'found' ? file.location.size : 0]),
  );
  for (const { video, clip } of new Map(questions.map((q) => [footageName(q), q])).values()) {
    const shown = episodesShown(series, video, settings).flatMap(({ id, offset }) => {
      const { info } = runVideo(run, id);
      // The evidence of all the episodes shares one episode's number of frames.
      if (offset && settings.inputs.includes('evidence')) return [];
      return info ? [{ info, clip: offset ? undefined : clip, fileBytes: sizes.get(id) ?? 0 }] : [];
    });
    const problem =
      framesProblem(model, settings, shown) ?? filesProblem(model, settings, shown, video);
    if (problem) return problem;
  }
  return undefined;
}

function framesProblem(model: ModelSettings, settings: RunSettings, shown: Shown): string | null {
  if (!sendsFrames(settings) || !shown.length) return null;
  const plans = shown.map(({ info, clip }) => planFrames(info, settings.frames, clip));
  return checkLimits(model, {
    ...plans[0]!,
    timesSeconds: plans.flatMap(({ timesSeconds }) => timesSeconds),
    width: Math.max(...plans.map(({ width }) => width)),
    height: Math.max(...plans.map(({ height }) => height)),
  });
}

function filesProblem(
  model: ModelSettings,
  { inputs }: RunSettings,
  shown: Shown,
  video: string,
): string | undefined {
  const kind = (['video', 'audio'] as const).find((input) => inputs.includes(input));
  if (!kind) return undefined;
  const sizes = shown.map(({ info, clip, fileBytes }) => {
    const seconds = secondsIn(clipSpan(clip, info.durationSeconds));
    if (kind === 'video') return (fileBytes * seconds) / info.durationSeconds;
    return info.hasAudio ? soundFileBytes(seconds) : 0;
  });
  const bytes = sum(sizes);
  const encoded = [bytes * BASE64_GROWTH, Math.max(0, ...sizes) * BASE64_GROWTH] as const;
  const fits = bytes <= MAX_MEDIA_BYTES && !checkPayload(model, ...encoded);
  return fits ? undefined : `"${video}": ${reasons.tooLargeToSend(kind)}`;
}
