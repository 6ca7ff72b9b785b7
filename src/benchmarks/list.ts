import { countOf } from '../base/wording';
import type { Pack } from '../pack/types';
import type { Rule } from '../scoring/read-reply';
import type { ScoringRule } from '../scoring/types';
import { dvbench } from './dvbench';
import { longVideoBench } from './longvideobench';
import { mvbench } from './mvbench';
import { nextQa } from './next-qa';
import { seriesbench } from './seriesbench';
import { tempCompass } from './tempcompass';
import type { Benchmark, BenchmarkDefaults, Entry } from './types';
import { videoHolmes } from './video-holmes';
import { videoMme } from './video-mme';
import { vrbench } from './vrbench';

export const BENCHMARKS: Benchmark[] = [
  seriesbench,
  dvbench,
  videoHolmes,
  vrbench,
  videoMme,
  mvbench,
  tempCompass,
  nextQa,
  longVideoBench,
];

export type Listing = Benchmark & Required<Pick<Benchmark, 'entry' | 'source'>>;

export const catalogue = (): Listing[] =>
  BENCHMARKS.filter((each): each is Listing => !!each.entry && !!each.source);

export const addressOf = ({ source }: Listing): string => `hf://datasets/${source.repository}`;

/** What a pack borrows when it is no benchmark's, or its benchmark lacks the part. */
const USUAL = { defaults: seriesbench.defaults!, scorer: dvbench };

type OfPack = Pick<Pack, 'benchmark'>;

export const benchmarkOf = (pack: OfPack): Benchmark | undefined =>
  BENCHMARKS.find(({ id }) => id === pack.benchmark);

/** The entry of a pack that was opened from the Hub, which is asked as its authors did. */
export const entryOf = (pack: Pick<Pack, 'benchmark' | 'origins'>): Entry | undefined =>
  pack.origins?.some(({ address }) => address.startsWith('hf://'))
    ? benchmarkOf(pack)?.entry
    : undefined;

export function defaultsFor(
  pack: Pick<Pack, 'benchmark' | 'defaults' | 'origins'>,
): BenchmarkDefaults {
  const usual = entryOf(pack)?.defaults ?? benchmarkOf(pack)?.defaults ?? USUAL.defaults;
  return {
    inputs: pack.defaults?.inputs ?? usual.inputs,
    frameCount: pack.defaults?.frameCount ?? usual.frameCount,
    maxSidePixels: pack.defaults?.maxSidePixels ?? usual.maxSidePixels,
  };
}

/** For a flag's help: `DVBench 64, else 50`. */
export function describeDefault(name: 'frameCount' | 'maxSidePixels'): string {
  const usual = USUAL.defaults[name];
  const own = BENCHMARKS.filter(({ defaults }) => defaults && defaults[name] !== usual);
  return [...own.map(({ title, defaults }) => `${title} ${defaults![name]}`), `else ${usual}`].join(
    ', ',
  );
}

/** The benchmark whose published scorer is the official rule for a pack, or for a lone question. */
export function scorerFor(pack?: OfPack): Benchmark {
  const own = pack && benchmarkOf(pack);
  return own?.officialRule ? own : USUAL.scorer;
}

/** Whose scorer the official rule copies. */
export function scorerName(pack?: OfPack): string {
  const { title, officialRule } = scorerFor(pack);
  return officialRule!.by ?? title;
}

export const ruleFor = (scoring: ScoringRule, pack?: OfPack): Rule =>
  scoring === 'official' ? scorerFor(pack).officialRule!.read : scoring;

/** `2,700 questions · 900 videos · about 100 GB`, as far as that is known. */
export const describeSize = ({ size: { questions, videos, gigabytes } }: Entry): string =>
  [
    countOf(questions, 'question'),
    videos && countOf(videos, 'video'),
    gigabytes && `about ${gigabytes} GB`,
  ]
    .filter(Boolean)
    .join(' · ');

/** What a model gets by default, in sentences. */
export function describeAsking({ defaults: { frameCount, inputs }, departures }: Entry): string {
  const seen =
    countOf(frameCount, 'frame') + (inputs.includes('subtitles') ? ' and subtitles' : '');
  return `${seen}. ${departures?.prompt?.about ?? 'The prompt is its authors’.'}`;
}
