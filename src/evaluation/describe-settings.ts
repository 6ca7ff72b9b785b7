import { countOf, listed } from '../base/wording';
import { benchmarkOf } from '../benchmarks/list';
import type { Sampling } from '../media/types';
import { lessChain, methodOf } from '../methods/list';
import { describeRetrieval as describeSearch } from '../retrieval/settings';
import { videosAsked, videosShown } from './neighbours';
import type { InputName, Respondent, Run, RunSettings } from './types';

/** The videos that the questions are on. A series' other episodes may be sent with them. */
export function videosLabel({
  questions,
  series,
  settings,
}: Pick<Run, 'questions' | 'series' | 'settings'>): string {
  const asked = videosAsked(questions);
  const shown = videosShown(series, questions, settings).size;
  const others =
    shown > asked.length ? ` (${shown.toLocaleString('en-US')} with other episodes)` : '';
  return countOf(asked.length, 'video') + others;
}

export const describeSampling = (sampling: Sampling): string =>
  sampling.kind === 'count'
    ? countOf(sampling.count, 'frame')
    : `frames at ${sampling.fps} a second (at most ${sampling.maxFrames})`;

/** What each request holds besides the question. By default the frames are counted. */
export function describeInputs(
  { inputs, frames }: RunSettings,
  framesAs = describeSampling(frames.sampling),
): string {
  const names: Record<InputName, string> = {
    frames: framesAs,
    subtitles: 'subtitles',
    characters: 'the theme and characters',
    audio: 'audio',
    video: 'the video file',
    evidence: '',
    events: 'the events as text',
  };
  const sent = Object.entries(names).flatMap(
    ([input, name]) => (inputs.includes(input as InputName) && name) || [],
  );
  const narrowed = inputs.includes('evidence') ? ' (evidence only)' : '';
  return sent.length ? listed(sent) + narrowed : 'the question only';
}

export function describeEpisodes({ episodes }: RunSettings): string {
  const sides = [
    episodes?.previous && countOf(episodes.previous, 'previous episode'),
    episodes?.next && countOf(episodes.next, 'next episode'),
  ].filter((side) => typeof side === 'string');
  return listed(sides) || 'no other episode';
}

export function describeMethod(settings: RunSettings): string {
  const { label, noun = label } = methodOf(settings);
  return lessChain(noun, settings.chains?.without);
}

export const describeRetrieval = ({ chains }: RunSettings): string | undefined =>
  chains && describeSearch(chains.retrieval);

export function describeOptionOrder(
  { shuffle, seed, rotation }: RunSettings,
  pack: Run['pack'],
): string {
  const benchmark = benchmarkOf(pack);
  let order = benchmark?.seeding
    ? `in ${benchmark.title}’s order for seed ${seed}`
    : 'in the pack’s order';
  if (shuffle) order = `shuffled with seed ${seed}`;
  return rotation ? `${order}, rotated by ${rotation}` : order;
}

export const BASELINE_LABELS = { random: 'Random Choice', frequent: 'Frequent Guess' } as const;

export function respondentLabel(respondent: Respondent): string {
  switch (respondent.kind) {
    case 'model':
      return `${respondent.settings.provider}/${respondent.settings.model}`;
    case 'baseline':
      return BASELINE_LABELS[respondent.name];
    case 'imported':
      return respondent.model ? `${respondent.model} (${respondent.file})` : respondent.file;
    case 'people':
      return `People: ${respondent.study.title} (${respondent.condition})`;
  }
}

/** Such a sample may lack a whole task, so it is not one of the whole set. */
export const describeDraw = ({ settings: { seed }, pack: { sampledFrom } }: Run): string =>
  `with seed ${seed}` +
  (sampledFrom ? ` from the ${countOf(sampledFrom, 'question')} whose video was there` : '');
