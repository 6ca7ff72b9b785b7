import { sum } from '../base/averages';
import { groupBy } from '../base/group-by';
import { seededOrder } from '../base/seeded';
import { clipSpan, secondsIn } from '../pack/clip';
import type { QuestionType } from '../pack/types';
import type { Condition } from './conditions';
import { isRating, type Paper, type PaperQuestion } from './paper';

/** Seats above this are drawn at random, for people who come without a number. */
export const MOST_NUMBERED = 1000;

export const drawnSeat = (fraction: number): number =>
  MOST_NUMBERED + 1 + Math.floor(fraction * 9 * MOST_NUMBERED);

/** The seat of each who comes by a link with this number, from how many came that way before. */
export function seatsFrom(number: string | null = null): ((earlier: number) => number) | undefined {
  // Mail and chat programs tack the end of a sentence on to a link.
  const first = Number.parseInt(number ?? '');
  return first >= 1 && first <= MOST_NUMBERED ? (earlier) => first + earlier : undefined;
}

/** Allowances for reading and answering. They are guesses, and serve only for planning. */
const ANSWER_SECONDS: Record<QuestionType, number> = {
  truefalse: 10,
  choice: 15,
  multi: 20,
  exact: 20,
  open: 45,
  cloze: 45,
};
const RATING_SECONDS = 25;
/** The share of a video's length that it takes to go through it. */
const VIEWING_SHARE: Record<Condition, number> = {
  full: 1,
  muted: 1,
  frames: 1,
  subtitles: 0.5,
  question: 0,
};

export interface Assignment {
  condition: Condition;
  /** Positions in the paper, in viewing order. */
  videos: number[];
}

export function expectedSeconds(paper: Paper, { condition, videos }: Assignment): number {
  if (isRating(paper)) return paper.questions.length * RATING_SECONDS;
  const secondsOf = videoSeconds(paper, VIEWING_SHARE[condition]);
  return sum(videos.map((at) => secondsOf[at]!));
}

function videoSeconds({ videos, questions }: Paper, viewingShare: number): number[] {
  const asked = groupBy(questions, ({ video }) => video);
  const answering = ({ type }: PaperQuestion): number => ANSWER_SECONDS[type];
  return videos.map(
    ({ seconds, clip }, at) =>
      secondsIn(clipSpan(clip, seconds)) * viewingShare + sum((asked.get(at) ?? []).map(answering)),
  );
}

/**
 * Gives the assignment of each seat, counted from 1. Seats take the conditions in turn, and each
 * round of them shares its videos: the common ones, then the next stretch of one seeded order. An
 * episode without questions is not drawn, and comes with those that rest on it.
 */
export function assigner(paper: Paper): (seat: number) => Assignment {
  const { conditions, amount, commonVideos, seed } = paper.design;
  const slowest = Math.max(...conditions.map((condition) => VIEWING_SHARE[condition]));
  const minutes = videoSeconds(paper, slowest).map((seconds) => seconds / 60);
  const isBackground = (at: number): boolean => !!paper.videos[at]?.background;
  const asked = groupBy(paper.questions, ({ video }) => video);
  const behind = paper.videos.map((_, at) => [
    ...new Set(asked.get(at)?.flatMap(({ needs = [] }) => needs.filter(isBackground))),
  ]);
  const sizeOf = (at: number): number =>
    amount.unit === 'videos' ? 1 : sum([at, ...behind[at]!].map((each) => minutes[each]!));

  const stories: number[][] = [];
  for (const [at, { follows }] of paper.videos.entries()) {
    if (isBackground(at)) continue;
    if (follows && stories.length) stories.at(-1)!.push(at);
    else stories.push([at]);
  }
  const shuffled = seededOrder(stories, seed, ([first]) => `video ${first}`).flat();
  const shortest = shuffled.map(sizeOf).reduce((least, size) => Math.min(least, size));
  const budget = Math.max(amount.count, shortest);
  const order = shuffled.filter((at) => sizeOf(at) <= budget);
  // Asked for by number, all videos may be common. Of a time budget they take at most half.
  const commonBudget = amount.unit === 'videos' ? budget : budget / 2;
  const common = stretch(order.slice(0, commonVideos), 0, commonBudget, sizeOf);
  const ownBudget = budget - sum(common.map(sizeOf));
  const rest = order.slice(common.length).filter((at) => sizeOf(at) <= ownBudget);

  return (seat) => {
    let own: number[] = [];
    for (let round = 0, start = 0; round * conditions.length < seat; round++) {
      own = stretch(rest, start, ownBudget, sizeOf);
      start += own.length;
    }
    const videos = new Set([...common, ...own].flatMap((at) => [at, ...behind[at]!]));
    return {
      condition: conditions[(seat - 1) % conditions.length]!,
      videos: [...videos].sort((a, b) => a - b),
    };
  };
}

/** As many as fit, going round from `start`, none twice. */
function stretch(
  videos: number[],
  start: number,
  budget: number,
  sizeOf: (video: number) => number,
): number[] {
  const taken: number[] = [];
  for (let left = budget; taken.length < videos.length;) {
    const next = videos[(start + taken.length) % videos.length]!;
    left -= sizeOf(next);
    if (left < 0) break;
    taken.push(next);
  }
  return taken;
}
