import { mean, sum } from '../base/averages';
import { groupBy } from '../base/group-by';
import { countOf } from '../base/wording';
import { isClosed } from '../pack/question';
import { combined } from '../reports/participant-error';
import { tCritical, wilson, Z_95 } from '../reports/statistics';
import { assigner, expectedSeconds, type Assignment } from './assignment';
import { canAnswer, type Paper } from './paper';

export const ASSUMED_ACCURACY = 0.8;
/** Assumed shares of the variance of one answer's mark. The rest is the answer's own. */
const ASSUMED_SHARES = { video: 0.05, question: 0.2, participant: 0.05 };

export interface StudyForecast {
  leastMinutes: number;
  mostMinutes: number;
  /** Means over participants. */
  videosEach: number;
  questionsEach: number;
  /** The videos that at least one participant gets. */
  videosCovered: number;
  /** Of the 95% interval on accuracy, in the condition with the fewest people. Null without any. */
  intervalWidth: number | null;
}

/** What to expect if people take numbered seats 1 to `participants` and all finish. */
export function forecastStudy(paper: Paper, participants: number): StudyForecast {
  const assign = assigner(paper);
  const seats = Array.from({ length: participants }, (_, at) => assign(at + 1));
  const minutes = seats.map((seat) => Math.max(1, Math.round(expectedSeconds(paper, seat) / 60)));
  const asked = groupBy(paper.questions, ({ video }) => video);
  const closedOn = (video: number): number =>
    asked.get(video)?.filter(({ type }) => isClosed(type)).length ?? 0;
  const questionCount = ({ videos }: Assignment): number =>
    videos.flatMap((at) => asked.get(at) ?? []).filter((each) => canAnswer(each, videos)).length;
  const last = paper.design.conditions.at(-1);
  return {
    leastMinutes: Math.min(...minutes),
    mostMinutes: Math.max(...minutes),
    videosEach: mean(seats.map(({ videos }) => videos.length)),
    questionsEach: mean(seats.map(questionCount)),
    videosCovered: new Set(seats.flatMap(({ videos }) => videos)).size,
    intervalWidth: intervalWidth(
      seats.filter(({ condition }) => condition === last),
      closedOn,
    ),
  };
}

export const minutesLabel = ({ leastMinutes, mostMinutes }: StudyForecast): string =>
  leastMinutes === mostMinutes
    ? `about ${countOf(mostMinutes, 'minute')}`
    : `${leastMinutes} to ${mostMinutes} minutes`;

function intervalWidth(seats: Assignment[], closedOn: (video: number) => number): number | null {
  const viewers = groupBy(
    seats.flatMap(({ videos }) => videos),
    (video) => video,
  );
  const videos = [...viewers.keys()];
  const questions = sum(videos.map(closedOn));
  if (!questions) return null;

  // Every question weighs the same, and shares its weight among those who answer it.
  const perViewer = (video: number): number => closedOn(video) / viewers.get(video)!.length;
  const { video, question, participant } = ASSUMED_SHARES;
  const byVideo =
    video * sum(videos.map((at) => closedOn(at) ** 2)) +
    question * questions +
    (1 - video - question - participant) * sum(videos.map(perViewer));
  const byPeople = participant * sum(seats.map((seat) => sum(seat.videos.map(perViewer)) ** 2));
  const parts = [
    { variance: byVideo, degrees: videos.length - 1 },
    { variance: byPeople, degrees: seats.length - 1 },
  ].filter(({ degrees }) => degrees > 0);
  // As in the report: few clusters widen the interval, and it never rests on more than the questions.
  const widening = seats.length > 1 ? (tCritical(combined(parts).degrees) / Z_95) ** 2 : 1;
  const size = questions ** 2 / (sum(parts.map(({ variance }) => variance)) * widening);
  const { low, high } = wilson(ASSUMED_ACCURACY, Math.min(questions, size));
  return high - low;
}
