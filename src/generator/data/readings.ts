// The parts that questions are built from: columns of figures, and ways to point at an item.
import { sum } from '../../base/averages';
import type { Needs } from '../../pack/types';
import type { Answered } from '../answers';
import type { Dice } from '../dice';
import { shotSpan } from '../film';
import type { GeneratedQuestion } from '../types';
import type { Figures } from './figures';
import { ITEMS, SHOT, type Claim, type Outline } from './outline';

/** One twin, as it stands after an episode. The dice fall the same way for both twins. */
export interface Asking extends Outline {
  figures: Figures;
  narration: string[][];
  episode: number;
  dice: Dice;
}

export interface Sighting {
  episode: number;
  shot: number;
}

export interface Draft
  extends Answered, Pick<GeneratedQuestion, 'text' | 'dimension' | 'explanation' | 'gap' | 'tags'> {
  needs?: Needs;
  seen: Sighting[];
}

/** Gives nothing where the figures leave no single answer. Its words never depend on the figures. */
export type QuestionMaker = (asking: Asking) => Draft | undefined;

export type Which = 'first' | 'second';
export const SNAPSHOTS: Which[] = ['first', 'second'];

/** One figure for each item. */
export interface Column {
  /** Such as `“Nests found” for 1984 (episode 2)`. */
  name: string;
  values: number[];
  seen: Sighting[];
}

/** An item that a question describes without naming it. */
export interface Pointer {
  words: string;
  item: number;
  seen: Sighting[];
}

export const chartName = ({ figures }: Asking, episode: number, which: Which): string =>
  `episode ${episode + 1}’s chart “${figures.episodes[episode]![which].title}”`;

export const snapshot = (asking: Asking, episode: number, which: Which): Column => ({
  name: chartName(asking, episode, which),
  values: asking.figures.episodes[episode]![which].values,
  seen: [{ episode, shot: SHOT[which] }],
});

/** A snapshot with the corrections that the next episode makes to it, if there is one. */
export function corrected(asking: Asking, episode: number, which: Which): Column {
  const drawn = snapshot(asking, episode, which);
  if (episode === asking.episode) return drawn;
  const { swapped, revised } = asking.figures.episodes[episode + 1]!.corrections!;
  const values = [...drawn.values];
  if (which === 'second') values[revised.item] = revised.value;
  else swapped.forEach((item, at) => (values[item] = drawn.values[swapped[1 - at]!]!));
  return { ...drawn, values, seen: [...drawn.seen, { episode: episode + 1, shot: SHOT.opening }] };
}

/** One year of an episode's history. */
export function survey({ figures }: Asking, episode: number, at: number): Column {
  const { title, years, values, clock, shot } = figures.episodes[episode]!.history;
  return {
    name: `episode ${episode + 1}’s chart “${title}” for ${years[at]}`,
    values: values[at]!,
    seen: [{ episode, shot: shot + clock.indexOf(at) }],
  };
}

export const surveys = (asking: Asking, episode: number): Column[] =>
  [0, 1, 2].map((at) => survey(asking, episode, at));

export function emphasised(asking: Asking, episode: number, which: Which): Pointer {
  const { kind, item } = asking.figures.episodes[episode]![which].emphasis;
  const that = {
    highlight: 'that stays bright while the others fade',
    zoom: 'that the camera zooms in on',
    ring: 'that gets a ring drawn around it',
  };
  return {
    words: `the ${asking.topic.unit} ${that[kind]} in ${chartName(asking, episode, which)}`,
    item,
    seen: [{ episode, shot: SHOT[which] + 1 }],
  };
}

export const toWatch = ({ topic, figures }: Asking, episode: number): Pointer => ({
  words: `the ${topic.unit} that episode ${episode + 1}’s closing card says to watch`,
  item: figures.episodes[episode]!.toWatch,
  seen: [{ episode, shot: SHOT.closing }],
});

/** Whether the chart bears a claim out, and the figures that decide it. */
export function check(
  asking: Asking,
  episode: number,
  { above, below, shot, words }: Claim,
): { holds: boolean; why: string; seen: Sighting[] } {
  const columns = [above, below].map(([at]) => survey(asking, episode, at));
  const [high, low] = [columns[0]!.values[above[1]]!, columns[1]!.values[below[1]]!];
  return {
    holds: high > low,
    why: `“${words}” is ${high > low ? 'right' : 'wrong'}: ${high} against ${low}.`,
    seen: [{ episode, shot }, ...seenIn(columns)],
  };
}

export const RANKS = [
  'highest',
  'second highest',
  'third highest',
  'third lowest',
  'second lowest',
  'lowest',
];

/** The item at a rank, counted from 0 at the top, unless it shares its figure with another. */
export function holderOf(values: number[], rank: number): number | undefined {
  const value = values.toSorted((a, b) => b - a)[rank]!;
  const item = values.indexOf(value);
  return item === values.lastIndexOf(value) ? item : undefined;
}

export const rankOf = (values: number[], item: number): number =>
  values.filter((value) => value > values[item]!).length;

export const totals = (columns: Column[]): number[] =>
  ITEMS.map((item) => sum(columns.map(({ values }) => values[item]!)));

export const seenIn = (parts: { seen: Sighting[] }[]): Sighting[] =>
  parts.flatMap(({ seen }) => seen);

export const listed = ({ names }: Asking, values: number[]): string =>
  names.map((name, item) => `${name} ${values[item]}`).join(', ');

export const evidenceOf = (seen: Sighting[]): GeneratedQuestion['evidence'] =>
  [...new Map(seen.map((one) => [`${one.episode} ${one.shot}`, one])).values()]
    .sort((a, b) => a.episode - b.episode || a.shot - b.shot)
    .map(({ episode, shot }) => ({ episode, ...shotSpan(shot) }));

type Filed = Pick<Draft, 'dimension' | 'needs' | 'tags'>;

export const reasoning = (type: string): Filed => ({
  dimension: 'Chart Reasoning',
  tags: { chart_reas_type: type },
});

export const animation = (layer: string): Filed => ({
  dimension: 'Animation',
  tags: { animation_editorial_layer: layer },
});

export const alignment = (label: string): Filed => ({
  dimension: 'Alignment',
  needs: 'both',
  tags: { alignment_semantic_label: label },
});

export const EMPHASIS_LAYERS = {
  highlight: 'Elements of Visualization',
  zoom: 'Camera',
  ring: 'Elements added to Visualization',
};
