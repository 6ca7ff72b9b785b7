import { groupBy } from '../base/group-by';
import { seededOrder } from '../base/seeded';
import { respondentLabel } from '../evaluation/describe-settings';
import { isClosed } from '../pack/question';
import { questionIdentity } from '../reports/comparison/pair-questions';
import type { MarkedRun, QuestionRow } from '../reports/types';
import type { Design } from './design';
import { sameQuestions } from './distribution';
import { scenesOf } from './scenes';
import type { RatedItem, Rating, Study } from './study';

export interface RatingSettings extends Pick<Design, 'id' | 'title' | 'seed' | 'consent'> {
  /** Null for all. */
  mostQuestions: number | null;
}

export const openReplies = ({ rows }: MarkedRun): QuestionRow[] =>
  rows.filter(({ question, reading }) => reading && !isClosed(question.type));

/** A study in which people rate the runs' answers to the open questions that all of them answered. */
export function planRating(runs: MarkedRun[], settings: RatingSettings, nowMs: number): Study {
  const [first, ...others] = runs;
  if (!first) throw new Error('Choose at least one run.');
  const { mostQuestions, ...named } = settings;
  const common = others.reduce(
    (rows, other) => sameQuestions(openReplies(other), rows),
    openReplies(first),
  );
  const shuffled = seededOrder(common, named.seed, ({ question }) => question.id);
  const drawn = new Set(shuffled.slice(0, mostQuestions ?? Infinity));
  const questions = common.filter((row) => drawn.has(row)).map(({ question }) => question);

  const replies = runs.flatMap((each) => {
    const rowOf = new Map(each.rows.map((row) => [row.question.id, row]));
    return questions.map(({ id }, question) => {
      const { reading, scores } = rowOf.get(id)!;
      return { question, runId: each.run.id, answer: reading!.prediction, scores };
    });
  });
  const usable = replies.filter(({ answer }) => answer !== null);
  if (!usable.length) throw new Error('These runs have no answered open question in common.');
  const same = groupBy(usable, ({ question, answer }) => `${question} ${answer}`);
  const items = seededOrder([...same], named.seed, ([key]) => key).map(([, group]): RatedItem => ({
    question: group[0]!.question,
    answer: group[0]!.answer!,
    sources: group.map(({ runId, scores }) => ({ runId, scores })),
  }));

  const { run } = first;
  const { split, frames } = run.settings;
  const asked = new Set(questions.map(({ video }) => video));
  const videos = run.videos.filter(({ id }) => asked.has(id));
  const count = scenesOf(videos, questions).length;
  return {
    design: {
      ...named,
      playbackCheck: false,
      practice: false,
      conditions: ['full'],
      amount: { unit: 'videos', count },
      commonVideos: count,
      frames,
    },
    selection: { split, dimensions: null, questionsPerVideo: null, videos: null },
    createdAtMs: nowMs,
    plannedParticipants: 3,
    pack: run.pack,
    questions,
    videos: videos.map((video) => ({
      ...video,
      seconds: video.info?.durationSeconds ?? 0,
      firstFrameSeconds: video.info?.firstFrameSeconds ?? 0,
    })),
    series: [],
    notes: [],
    removed: [],
    rating: {
      models: labelled(runs),
      items,
      unusable: replies
        .filter(({ answer }) => answer === null)
        .map(({ question, runId }) => ({ question, runId })),
    },
  };
}

function labelled(runs: MarkedRun[]): Rating['models'] {
  const names = runs.map(({ run }) => respondentLabel(run.settings.respondent));
  return runs.map(({ run }, at) => {
    const name = names[at]!;
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return { runId: run.id, label: isShared ? `${name} (run ${run.id})` : name };
  });
}

/** Takes up the metrics that the runs have gained since, where they scored the very same words. */
export function withCurrentScores(study: Study, rating: Rating, runs: MarkedRun[]): Rating {
  const rows = new Map(
    runs.flatMap(({ run, rows }) =>
      rows.map((row) => [run.id + questionIdentity(row.question), row] as const),
    ),
  );
  const items = rating.items.map((item) => ({
    ...item,
    sources: item.sources.map(({ runId, scores }) => {
      const row = rows.get(runId + questionIdentity(study.questions[item.question]!));
      const isSame = row?.reading?.prediction === item.answer;
      return { runId, scores: isSame ? { ...scores, ...row.scores } : scores };
    }),
  }));
  return { ...rating, items };
}
