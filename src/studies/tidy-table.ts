import { groupBy } from '../base/group-by';
import { readGiven } from '../lessons/tally';
import { answerText, isClosed } from '../pack/question';
import type { Cell, Sheet } from '../reports/sheets/sheet';
import { metricNames } from '../scoring/metrics/list';
import { assigner } from './assignment';
import { countedAnswers, onePerPerson } from './collect';
import { paperOf } from './paper';
import { PROLIFIC_FIELDS } from './prolific';
import { comparableQuestions, ratingOf } from './rating-results';
import { givenText, replyText } from './reply-text';
import type { Return } from './return-code';
import { verdictKey, type Verdicts } from './review';
import { questionsIn, stepsOf } from './steps';
import type { RatedItem, Rating, Study } from './study';

type Row = Record<string, Cell>;

const flag = (value: boolean | null | undefined): Cell => (value == null ? null : Number(value));

/**
 * One row for each participant and question, or for each rater, model and question. Every question
 * weighs the same in a result, so `weight` shares that among those who answered it.
 */
export function tidyTable(study: Study, returns: Return[], verdicts: Verdicts): Sheet {
  const rowsOf = (some: Return[]): Row[] =>
    study.rating ? ratingRows(study, study.rating, some) : answerRows(study, some, verdicts);
  const counted = new Set(onePerPerson(returns));
  const repeats = rowsOf(returns.filter((sent) => !counted.has(sent)));
  const rows: Row[] = [
    ...rowsOf([...counted]),
    ...repeats.map((row) => ({ ...row, status: 'repeat', weight: 0 })),
  ];
  const idsOf = new Map(returns.map(({ participant, prolific }) => [participant, prolific]));
  const fields = returns.some(({ prolific }) => prolific) ? PROLIFIC_FIELDS : [];
  const ids = ({ participant, rater }: Row): Cell[] =>
    fields.map((field) => idsOf.get(String(participant ?? rater))?.[field] ?? null);
  return {
    title: study.design.title,
    columns: [...Object.keys(rows[0] ?? {}), ...fields],
    rows: rows.map((row) => [...Object.values(row), ...ids(row)]),
  };
}

function answerRows(study: Study, returns: Return[], verdicts: Verdicts): Row[] {
  const paper = paperOf(study);
  const assign = assigner(paper);
  const counted = countedAnswers(paper, returns);
  const counts = new Set(counted.map(({ participant, question }) => `${participant} ${question}`));
  const peers = groupBy(counted, ({ condition, question }) => `${condition} ${question}`);
  return returns.flatMap((sent) => {
    const { participant, seat, condition } = sent;
    const answerTo = groupBy(sent.answers, ({ question }) => question);
    const assigned = questionsIn(stepsOf(paper, assign(seat), participant));
    return [...new Set([...assigned, ...answerTo.keys()])].map((at, order) => {
      const question = study.questions[at]!;
      const { video, needs = [] } = paper.questions[at]!;
      const viewing = sent.viewings.find((each) => each.video === video);
      const [answer] = answerTo.get(at) ?? [];
      const text = answer && givenText(answer.given);
      const isCounted = counts.has(`${participant} ${at}`);
      const correct =
        answer && isCounted ? readGiven(question, replyText(answer.given)).correct : null;
      const verdict = text ? verdicts.get(verdictKey(question, text)) : answer && false;
      const lacksVideo = sent.viewings.some(
        (each) => each.skipped && [video, ...needs].includes(each.video),
      );
      const unanswered = lacksVideo ? 'video_skipped' : 'not_reached';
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
        status: !answer
          ? unanswered
          : !isCounted
            ? 'evidence_not_shown'
            : text
              ? 'answered'
              : 'passed',
        answer: text ?? null,
        key: answerText(question),
        correct: flag(correct),
        correct_reviewed: isCounted ? flag(correct || (verdict ?? correct)) : null,
        answer_time_s: answer?.seconds ?? null,
        weight:
          isCounted && isClosed(question.type) ? 1 / peers.get(`${condition} ${at}`)!.length : 0,
      };
    });
  });
}

function ratingRows(study: Study, rating: Rating, returns: Return[]): Row[] {
  const { items, models, unusable } = rating;
  const marks = returns.flatMap(({ participant: rater, answers }) => {
    const rated = answers.flatMap(({ question: at, given, seconds }, order) => {
      const { question, answer, sources } = items[at]!;
      const mark = { rater, order: order + 1, question, answer, value: ratingOf(given), seconds };
      return sources.map((source) => ({ ...mark, ...source }));
    });
    // Nobody is shown these. Each stands once for every rater, as the answers beside it do.
    const mark = { rater, order: null, answer: null, value: 1, seconds: null };
    const scores: RatedItem['sources'][number]['scores'] = {};
    return [
      ...rated,
      ...(rated.length ? unusable : []).map((each) => ({ ...mark, ...each, scores })),
    ];
  });
  const peers = groupBy(marks, ({ runId, question }) => `${runId} ${question}`);
  const compared = new Set(comparableQuestions(study, rating, returns));
  return marks.map(({ rater, order, runId, question: at, answer, value, seconds, scores }) => {
    const question = study.questions[at]!;
    return {
      rater,
      order,
      model: models.find((model) => model.runId === runId)?.label ?? null,
      run_id: runId,
      video: question.video,
      question_id: question.id,
      answer,
      reference: answerText(question),
      rating: value,
      answer_time_s: seconds,
      ...Object.fromEntries(metricNames().map((metric) => [metric, scores[metric] ?? null])),
      status: answer === null ? 'no_usable_answer' : 'rated',
      weight: compared.has(at) ? 1 / peers.get(`${runId} ${at}`)!.length : 0,
    };
  });
}
