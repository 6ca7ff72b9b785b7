import { groupBy } from '../base/group-by';
import type { Cue, Pack } from '../pack/types';
import type { ShownEpisode } from './neighbours';
import { INPUTS, type InputName, type RunSettings } from './types';

// An oracle input draws on what the pack knows of the answer, so its score is no ordinary one.

const ORACLES = { evidence: 'only each question’s evidence', events: 'the pack’s events as text' };

/** What these settings give a model that an ordinary run does not. Empty for an ordinary run. */
export const describeOracles = ({ inputs }: Pick<RunSettings, 'inputs'>): string =>
  Object.entries(ORACLES)
    .flatMap(([input, words]) => (inputs.includes(input as InputName) ? words : []))
    .join(', and ');

/** `evidence` narrows the frames and subtitles, and alone it stands for both. It finds its own episodes. */
export function withEvidenceSpelledOut(settings: RunSettings): RunSettings {
  const { inputs: given, episodes } = settings;
  if (!given.includes('evidence')) return settings;
  const narrowed: InputName[] = ['frames', 'subtitles'];
  const wanted = given.some((input) => narrowed.includes(input)) ? given : [...given, ...narrowed];
  const inputs = INPUTS.filter((input) => wanted.includes(input));
  return { ...settings, inputs, episodes: inputs.includes('events') ? episodes : undefined };
}

export function oracleProblem(settings: RunSettings): string | undefined {
  if (!describeOracles(settings)) return undefined;
  if (settings.method !== 'direct') return 'Evidence and events are for direct prompting only.';
  if (settings.inputs.includes('evidence') && settings.inputs.includes('video'))
    return 'A video file cannot be cut to the evidence. Send frames in its place.';
  return undefined;
}

/** Each video's events, in order of time. */
export function eventsByVideo({ spans }: Pack): Map<string, Cue[]> {
  const events = spans
    .filter(({ kind }) => kind === 'event')
    .sort((a, b) => a.startSeconds - b.startSeconds || a.endSeconds - b.endSeconds);
  return new Map(
    [...groupBy(events, ({ video }) => video)].map(([video, own]) => [
      video,
      own.map(({ startSeconds, endSeconds, label }) => ({ startSeconds, endSeconds, text: label })),
    ]),
  );
}

/** Events come from the question's episode and the earlier ones that are sent, never from later. */
export const tellsEvents = ({ inputs, episodes }: RunSettings, { offset }: ShownEpisode): boolean =>
  inputs.includes('events') && offset <= 0 && -offset <= (episodes?.previous ?? 0);
