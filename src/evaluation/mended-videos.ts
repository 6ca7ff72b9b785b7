import { groupBy } from '../base/group-by';
import type { Question } from '../pack/types';
import { runVideo, videosShown } from './neighbours';
import { planRun, type RunSource } from './plan-run';
import type { AnsweredRun } from './types';

const wordsOf = ({ text, options }: Question): string => JSON.stringify([text, options.toSorted()]);

/**
 * The run after its pack has given another video to questions whose video was missing, as when a
 * misspelt name is mended. Undefined if it has not.
 */
export function withMendedVideos(
  { run, answers }: AnsweredRun,
  source: RunSource,
): AnsweredRun | undefined {
  const mended = mendedQuestions({ run, answers }, source.pack.questions);
  if (!mended.size) return undefined;
  const questions = run.questions.map((question) => mended.get(question.id) ?? question);
  const planned = planRun(source, run.settings, run, questions);

  // The other questions keep the videos and series that their replies were given.
  const given = new Set([...mended.values()].map(({ video }) => video));
  const joined = planned.series.filter(({ episodes }) => episodes.some((id) => given.has(id)));
  const series = [...run.series.filter(({ id }) => !joined.some((it) => it.id === id)), ...joined];
  const shown = videosShown(series, questions, run.settings);
  const byId = new Map([...planned.videos, ...run.videos].map((video) => [video.id, video]));
  const videos = [...byId.values()].filter(({ id }) => shown.has(id));
  return {
    run: { ...run, questions, videos, series, notes: planned.notes },
    answers: answers.map((answer) => {
      const now = mended.get(answer.questionId);
      return now ? { ...answer, questionId: now.id } : answer;
    }),
  };
}

/** By their ids in the run. */
function mendedQuestions({ run, answers }: AnsweredRun, inPack: Question[]): Map<string, Question> {
  const replied = new Set(answers.flatMap((a) => (a.kind === 'reply' ? a.questionId : [])));
  const lost = run.questions.filter(
    ({ id, video }) => !replied.has(id) && !runVideo(run, video).info,
  );
  const mended = new Map<string, Question>();
  if (!lost.length) return mended;
  const byId = new Map(inPack.map((question) => [question.id, question]));
  // A derived id changes with the video's name, so a question is also known by its words.
  const inRun = new Set(run.questions.map(({ id }) => id));
  const newcomers = groupBy(
    inPack.filter(({ id }) => !inRun.has(id)),
    wordsOf,
  );
  for (const [words, namesakes] of groupBy(lost, wordsOf)) {
    const gone = namesakes.filter(({ id }) => !byId.has(id));
    const isPlain = gone.length === 1 && newcomers.get(words)?.length === 1;
    for (const question of namesakes) {
      const now = byId.get(question.id) ?? (isPlain ? newcomers.get(words)![0] : undefined);
      if (!now || now.video === question.video) continue;
      mended.set(question.id, {
        ...question,
        id: now.id,
        video: now.video,
        evidence: now.evidence,
      });
    }
  }
  return mended;
}
