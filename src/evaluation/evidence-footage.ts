import { sumOf } from '../base/averages';
import { planFrames, roundSeconds } from '../media/frame-plan';
import { planAudio } from '../media/media-plan';
import type { FramePlan, MediaPlan } from '../media/types';
import { clipSpan, overlapsAny, secondsIn, withinClip } from '../pack/clip';
import { hidesSpeech } from '../pack/cloze';
import type { Cue, Evidence, Question, TimeSpan } from '../pack/types';
import { clipIn } from './clips';
import { clozeSilences, cuesFor, neighbourCuesFor } from './cloze-secrecy';
import { episodesShown, runVideo, videosAsked } from './neighbours';
import type { Run, RunVideo } from './types';

export interface EvidenceFootage {
  frames?: FramePlan;
  cues?: Cue[];
  audio?: MediaPlan;
}

/** What the input `evidence` leaves of each video that holds some of a question's evidence. */
export function evidenceFootage(run: Run, question: Question): Map<string, EvidenceFootage> {
  const { inputs } = run.settings;
  const evidence = evidenceToShow(run, question);
  const frames = inputs.includes('frames') ? evidenceFrames(run, evidence) : undefined;
  return new Map(
    videosAsked(evidence).map((id) => {
      const video = runVideo(run, id);
      const spans = evidence.filter((span) => span.video === id);
      const cues =
        id === question.video
          ? withinClip(cuesFor(video, question), clipIn(video, question.clip))
          : neighbourCuesFor(video, question);
      const footage = {
        frames: frames?.get(id),
        cues: inputs.includes('subtitles') ? cues.filter((c) => overlapsAny(c, spans)) : undefined,
        audio: inputs.includes('audio') ? soundOf(video, spans, question) : undefined,
      };
      return [id, footage];
    }),
  );
}

/** The evidence that can be shown: in viewing order, within its video and clip, and without overlaps. */
function evidenceToShow(run: Run, question: Question): Evidence[] {
  return episodesShown(run.series, question.video, run.settings).flatMap(({ id, offset }) => {
    const spans = question.evidence.filter(({ video }) => video === id);
    const durationSeconds = runVideo(run, id).info?.durationSeconds ?? Infinity;
    const bounds = clipSpan(offset ? undefined : question.clip, durationSeconds);
    const joined: Evidence[] = [];
    for (const span of spans.sort((a, b) => a.startSeconds - b.startSeconds)) {
      const startSeconds = Math.max(span.startSeconds, bounds.startSeconds);
      const endSeconds = Math.min(span.endSeconds, bounds.endSeconds);
      if (startSeconds > endSeconds || startSeconds >= bounds.endSeconds) continue;
      const last = joined.at(-1);
      // Spans that only touch stay apart, so that each is sure of a frame.
      if (!last || (startSeconds >= last.endSeconds && endSeconds > last.endSeconds))
        joined.push({ video: id, startSeconds, endSeconds });
      else last.endSeconds = Math.max(last.endSeconds, endSeconds);
    }
    return joined;
  });
}

/** The run's number of frames, shared among the spans by their length. Each gets at least one. */
function evidenceFrames(run: Run, evidence: Evidence[]): Map<string, FramePlan> {
  const { frames } = run.settings;
  const spans = evidence.filter(({ video }) => runVideo(run, video).info);
  if (!spans.length) return new Map();
  const seconds = sumOf(spans, secondsIn);
  const asOne = { ...runVideo(run, spans[0]!.video).info!, durationSeconds: seconds };
  const spare =
    seconds && Math.max(0, planFrames(asOne, frames).timesSeconds.length - spans.length);

  const plans = new Map<string, FramePlan>();
  let [passedSeconds, given] = [0, 0];
  for (const span of spans) {
    passedSeconds += secondsIn(span);
    const extra = spare && Math.round((spare * passedSeconds) / seconds) - given;
    given += extra;
    const { video } = span;
    if (!plans.has(video))
      plans.set(video, { ...planFrames(runVideo(run, video).info!, frames), timesSeconds: [] });
    for (let at = 0; at <= extra; at++) {
      const time = span.startSeconds + ((at + 0.5) * secondsIn(span)) / (extra + 1);
      plans.get(video)!.timesSeconds.push(roundSeconds(time));
    }
  }
  return plans;
}

/** From the first span to the last, silent between them and wherever a cloze must not hear. */
function soundOf(video: RunVideo, spans: TimeSpan[], question: Question): MediaPlan | undefined {
  const clip = { startSeconds: spans[0]!.startSeconds, endSeconds: spans.at(-1)!.endSeconds };
  if (!video.info?.hasAudio || clip.startSeconds === clip.endSeconds) return undefined;
  const hidden = hidesSpeech(video.cues, question)
    ? video.id === question.video && clozeSilences(video, question)
    : [];
  if (!hidden) return undefined;
  const between = spans.slice(1).map(({ startSeconds }, at) => ({
    startSeconds: spans[at]!.endSeconds,
    endSeconds: startSeconds,
  }));
  const silenced = [...between, ...hidden].sort((a, b) => a.startSeconds - b.startSeconds);
  return planAudio(video.info, silenced, clip);
}
