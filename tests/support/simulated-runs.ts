import { pairedDifference } from '../../src/reports/comparison/paired-difference';
import { accuracyFigure } from '../../src/reports/figures';
import type { Figure, MarkedRun, QuestionRow } from '../../src/reports/types';
import { question, results } from './report-cases';

/** A seeded linear congruential generator, far quicker than a hash for millions of draws. */
export function generator(seed: number) {
  let state = seed;
  const uniform = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  /** Even over plus and minus `reach`, so that it leaves the true mean where it is. */
  return { uniform, effect: (reach: number) => (2 * uniform() - 1) * reach };
}

export const times = <T>(count: number, make: (at: number) => T) =>
  Array.from({ length: count }, (_, at) => make(at));

const RUN = results([], []).run;

/** A run whose marks are given, without replies to read. `marks` maps participants to 0 or 1. */
export function marked(
  items: { video: string; credit?: number; marks?: Record<string, number> }[],
): MarkedRun {
  const rows = items.map(({ video, credit, marks }, at) => {
    const each = Object.values(marks ?? {});
    return {
      question: (QUESTIONS[`${at} ${video}`] ??= question({ id: `q${at}`, video })),
      status: 'answered',
      credit: credit ?? (each.length ? each.reduce((a, b) => a + b) / each.length : null),
      answer: { kind: 'reply', participants: marks && Object.keys(marks) },
      trialReadings: each.map((mark) => ({ correct: mark === 1 })),
      scores: {},
    };
  });
  return { run: RUN, rows: rows as QuestionRow[] };
}
const QUESTIONS: Record<string, ReturnType<typeof question>> = {};

export interface Design {
  videos: number;
  /** Each video has from one question up to this many. */
  mostQuestions: number;
}

const holds = ({ low, high }: Figure, truth: number) => Number(low! <= truth && truth <= high!);

/** Two models 5 points apart on average, and up to 30 points apart either way on one video. */
export function pairedCoverage({ videos, mostQuestions }: Design, repeats: number) {
  const { uniform, effect } = generator(1);
  const covered = { clustered: 0, unclustered: 0 };
  for (let repeat = 0; repeat < repeats; repeat += 1) {
    const items = times(videos, (video) => {
      const [ease, edge] = [effect(0.15), effect(0.3)];
      return times(1 + Math.floor(uniform() * mostQuestions), () => ({
        video: `v${video}`,
        a: Number(uniform() < 0.5 + ease),
        b: Number(uniform() < 0.55 + ease + edge),
      }));
    }).flat();
    const interval = (clustered: boolean) => {
      const [a, b] = (['a', 'b'] as const).map((side) =>
        marked(items.map((item) => ({ video: clustered ? item.video : 'v', credit: item[side] }))),
      );
      return pairedDifference(a!, b!).difference;
    };
    covered.clustered += holds(interval(true), 0.05) / repeats;
    covered.unclustered += holds(interval(false), 0.05) / repeats;
  }
  return covered;
}

export interface Study {
  people: number;
  videos: number;
  videosEach: number;
}

/** People right 60% of the time, give or take 20 points by person and 15 by video; a model at 50%. */
export function peopleCoverage({ people, videos, videosEach }: Study, repeats: number) {
  const { uniform, effect } = generator(2);
  const covered = { accuracy: 0, difference: 0, byVideoAlone: 0 };
  for (let repeat = 0; repeat < repeats; repeat += 1) {
    const skills = times(people, () => effect(0.2));
    const watches = (person: number, video: number) =>
      (video + videos - Math.floor((person * videos) / people)) % videos < videosEach;
    const items = times(videos, (video) => {
      const ease = effect(0.15);
      const viewers = [...skills.entries()].filter(([person]) => watches(person, video));
      return times(5, () => ({
        video: `v${video}`,
        marks: Object.fromEntries(
          viewers.map(([who, skill]) => [who, Number(uniform() < 0.6 + ease + skill)]),
        ),
        model: Number(uniform() < 0.5 + ease),
      }));
    }).flat();
    const crowd = marked(items);
    const model = marked(items.map(({ video, model }) => ({ video, credit: model })));
    const anonymous = crowd.rows.map((row) => ({ ...row, answer: undefined }));
    covered.accuracy += holds(accuracyFigure(crowd.rows), 0.6) / repeats;
    covered.difference += holds(pairedDifference(model, crowd).difference, 0.1) / repeats;
    covered.byVideoAlone += holds(accuracyFigure(anonymous), 0.6) / repeats;
  }
  return covered;
}
