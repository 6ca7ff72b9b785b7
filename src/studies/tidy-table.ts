import { groupBy } from '../pack/group-by';
import { answerText } from '../pack/question';
import type { Cell, Sheet } from '../reports/sheets/sheet';
import { METRICS } from '../scoring/types';
import { readReply } from '../scoring/read-reply';
import { assigner } from './assignment';
import { paperOf } from './paper';
import { ratingOf } from './rating-results';
import { givenText, replyText } from './reply-text';
import type { Return } from './return-code';
import { verdictKey, type Verdicts } from './review';
import { questionsIn, stepsOf } from './steps';
import type { Rating, Study } from './study';

type Row = Record<string, Cell>;

const flag = (value: boolean | null | undefined): Cell => (value == null ? null : Number(value));

/** One row for each participant and question, or for each rater, model and question. */
export function tidyTable(study: Study, returns: Return[], verdicts: Verdicts): Sheet {
  const rows = study.rating
    ? ratingRows(study, study.rating, returns)
    : answerRows(study, returns, verdicts);
  const columns = Object.keys(rows[0] ?? {});
  return { title: study.design.title, columns, rows: rows.map((row) => Object.values(row)) };
}

function answerRows(study: Study, returns: Return[], verdicts: Verdicts): Row[] {
  const paper = paperOf(study);
  const assign = assigner(paper);
  return returns.flatMap((sent) => {
    const { participant, seat, condition } = sent;
    const answerTo = groupBy(sent.answers, ({ question }) => question);
    const assigned = questionsIn(stepsOf(paper, assign(seat), participant));
    return [...new Set([...assigned, ...answerTo.keys()])].map((at, order) => {
      const question = study.questions[at]!;
      const viewing = sent.viewings.find(({ video }) => video === paper.questions[at]!.video);
      const [answer] = answerTo.get(at) ?? [];
      const text = answer && givenText(answer.given);
      const reply = answer && { text: replyText(answer.given), finish: 'complete' as const };
      const correct = reply && readReply(question, reply, 'standard').correct;
      const verdict = text ? verdicts.get(verdictKey(question, text)) : answer && false;
      const unanswered = viewing?.skipped ? 'video_skipped' : 'not_reached';
      return {
        participant,
        seat,
        condition,
        projector: flag(sent.together),
        playback_check: sent.playback,
        finished: flag(sent.finished),
        order: order + 1,
        video: question.video,
        watched_fraction: viewing?.watchedPercent == null ? null : viewing.watchedPercent / 100,
        question_id: question.id,
        type: question.type,
        dimension: question.dimension ?? null,
        task: question.task ?? null,
        status: !answer ? unanswered : text ? 'answered' : 'passed',
        answer: text ?? null,
        key: answerText(question),
        correct: flag(correct),
        correct_reviewed: flag(correct || (verdict ?? correct)),
        answer_time_s: answer?.seconds ?? null,
      };
    });
  });
}

function ratingRows(study: Study, { items, models }: Rating, returns: Return[]): Row[] {
  return returns.flatMap(({ participant, answers }) =>
    answers.flatMap(({ question: at, given, seconds }, order) => {
      const item = items[at]!;
      const question = study.questions[item.question]!;
      return item.sources.map(({ runId, scores }) => ({
        rater: participant,
        order: order + 1,
        model: models.find((model) => model.runId === runId)!.label,
        run_id: runId,
        video: question.video,
        question_id: question.id,
        answer: item.answer,
        reference: answerText(question),
        rating: ratingOf(given),
        answer_time_s: seconds,
        ...Object.fromEntries(METRICS.map((metric) => [metric, scores[metric] ?? null])),
      }));
    }),
  );
}
