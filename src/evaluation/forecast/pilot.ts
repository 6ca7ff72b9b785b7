import { pairName } from '../../pack/question';
import type { Question } from '../../pack/types';
import { videoObstacle, videosAsked } from '../neighbours';
import { sampleQuestions } from '../select-questions';
import type { AnswerRecord, Run } from '../types';
import { withLikelyVideos } from '../unchecked-videos';

const SPREAD_QUESTIONS = 8;
/** Second questions on a video show whether the provider's prompt cache works. */
const SECOND_QUESTIONS = 2;

/** A run that is too small for a pilot is its own. */
export function pilotOrAll(run: Run): Question[] {
  const pilot = pilotQuestions(run);
  return pilot.length ? pilot : run.questions;
}

/** A few questions spread over the dimensions, or none where they would be most of the run. */
export function pilotQuestions(run: Run): Question[] {
  const likely = withLikelyVideos(run);
  const usable = new Set(
    videosAsked(run.questions).filter((video) => !videoObstacle(likely, video)),
  );
  const questions = run.questions.filter(({ video }) => usable.has(video));
  if (questions.length <= SPREAD_QUESTIONS + SECOND_QUESTIONS) return [];
  const chosen = new Set(sampleQuestions(questions, SPREAD_QUESTIONS, run.settings.seed));
  const seconds = videosAsked([...chosen]).flatMap(
    (id) => questions.find((question) => question.video === id && !chosen.has(question)) ?? [],
  );
  const names = new Set([...chosen, ...seconds.slice(0, SECOND_QUESTIONS)].map(pairName));
  const pilot = questions.filter((question) => names.has(pairName(question)));
  return pilot.length < questions.length ? pilot : [];
}

/** Until more than a pilot is asked, a change of plan sets little aside. */
export function onlyPilotIsAsked(run: Run, answers: AnswerRecord[]): boolean {
  const pilot = new Set(pilotQuestions(run).map(({ id }) => id));
  return answers.every(({ kind, questionId }) => kind === 'failed' || pilot.has(questionId));
}
