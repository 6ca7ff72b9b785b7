import { mapInSteps, paced, type Steps } from '../pack/pace';
import { error, warning } from '../pack/problems';
import { answerText, isClosed } from '../pack/question';
import type { Table } from '../pack/tables/types';
import { textOf } from '../pack/text-of';
import type { Problem, Question } from '../pack/types';
import { groupBy } from '../pack/group-by';
import type { AnswerRecord } from '../runs/types';
import { readReply } from '../scoring/read-reply';
import type { ScoringRule } from '../scoring/types';
import type { Field, PredictionRow } from './predictions/columns';
import { Findings, nameIds } from './predictions/findings';
import { looseText, questionMatcher } from './predictions/match-questions';
import { withOptionsAsShown } from './predictions/options-as-shown';
import { isOwnLine, readRecord } from './predictions/read-record';
import { readPredictionTable, rowsIn } from './predictions/read-rows';

export interface ImportedPredictions {
  /** The questions given, each with its options in the order that the file says they were shown. */
  questions: Question[];
  /** A question that the file lacks is failed; one that it calls pending has no record. */
  answers: AnswerRecord[];
  /** With an error among these, there is no score to report. */
  problems: Problem[];
  model?: string;
  /** The seed that the file was made with, which decides DVBench's option order. */
  seed?: number;
}

interface Entry {
  where: string;
  question: Question;
  record: AnswerRecord | undefined;
}

/** Reads predictions made by Throughline or anywhere else. It never rejects. */
export async function importPredictions(
  fileName: string,
  bytes: Uint8Array,
  questions: Question[],
  rule: ScoringRule,
): Promise<ImportedPredictions> {
  return paced(importSteps(fileName, await readPredictionTable(fileName, bytes), questions, rule));
}

/** For a table that has been read already. */
export function* importSteps(
  fileName: string,
  table: Table,
  questions: Question[],
  rule: ScoringRule,
): Steps<ImportedPredictions> {
  const { columns, rows, problems } = yield* rowsIn(fileName, table, questions);
  const stop = (message: string): ImportedPredictions => ({
    questions,
    answers: [],
    problems: [...problems, error(fileName, message)],
  });
  if (!rows.length) {
    const explained = problems.some(({ severity }) => severity === 'error');
    return explained
      ? { questions, answers: [], problems }
      : stop('This file holds no predictions.');
  }

  const has = (field: Field): boolean => rows.some((row) => row.value(field) !== undefined);
  const found = `Its columns are ${nameIds(columns)}.`;
  if (!has('prediction') && !has('raw') && !has('extracted')) {
    // A table of questions would otherwise be marked against its own answers.
    if (!has('answer') || has('question'))
      return stop(`This file has no "prediction" column. ${found}`);
    problems.push(
      warning(fileName, 'There is no "prediction" column, so "answer" is read as the model’s.'),
    );
  }
  yield;
  const matcher = questionMatcher(rows, questions);
  if (!matcher) {
    return stop(
      `This file has no "question_id" column, and row numbers do not say which question a row is. ${found}`,
    );
  }

  const findings = new Findings();
  const entries: Entry[] = [];
  yield* mapInSteps(rows, (row) => {
    const [name, question] = [matcher.nameOf(row), matcher.find(row)];
    if (question) entries.push(entryOf(row, question, rule, findings));
    else if (name) findings.add('unknown', name);
    else problems.push(warning(row.where, 'This row names no question, and is ignored.'));
  });
  if (!entries.length) {
    const [theirs, ours] = [rows.map(matcher.nameOf), questions.map(({ id }) => id)].map((ids) =>
      nameIds(ids.slice(0, 5)),
    );
    return stop(
      `No row is about one of these questions. The file begins with ${theirs}; the questions with ${ours}.`,
    );
  }

  const byId = groupBy(entries, ({ question }) => question.id);
  const settled = yield* mapInSteps(questions, (question) =>
    settle(question, byId.get(question.id) ?? [], findings, problems),
  );
  const origin = originOf(fileName, rows, problems);
  return {
    questions: settled.map(({ question }) => question),
    answers: settled.flatMap(({ record }) => record ?? []),
    problems: [...problems, ...findings.warnings(fileName)],
    ...origin,
  };
}

function entryOf(
  row: PredictionRow,
  asked: Question,
  rule: ScoringRule,
  findings: Findings,
): Entry {
  const { id } = asked;
  const question = withOptionsAsShown(asked, row.list('options') ?? []);
  if (!question) {
    findings.add('otherOptions', id);
    const message = 'The predictions file shows other options for this question than the pack has.';
    return {
      where: row.where,
      question: asked,
      record: { kind: 'failed', questionId: id, message },
    };
  }
  const { record, remark } = readRecord(row, question, rule);
  if (remark && record?.kind === 'reply') findings.add(remark, id);

  const text = looseText(row.text('question'));
  if (text && isClosed(question.type) && !text.includes(looseText(question.text)))
    findings.add('otherText', id);
  if (question.options.length) {
    const letters = row.list('correctLabels');
    if (letters?.length && letters.join(';') !== answerText(question))
      findings.add('otherLetters', id);
    const reply = record?.kind === 'reply' ? record.replies[0] : undefined;
    const isPosition = reply && /^\d$/.test(reply.text.trim());
    if (isPosition && !readReply(question, reply, 'standard').prediction)
      findings.add('numbered', id);
  }
  return { where: row.where, question, record };
}

/** One outcome from a question's rows. A retry after a failure is fine; two different replies are not. */
function settle(
  question: Question,
  entries: Entry[],
  findings: Findings,
  problems: Problem[],
): Omit<Entry, 'where'> {
  const { id } = question;
  if (!entries.length) {
    findings.add('missing', id);
    return {
      question,
      record: {
        kind: 'failed',
        questionId: id,
        message: 'The predictions file has no row for this question.',
      },
    };
  }
  const replied = entries.flatMap((entry) => {
    if (entry.record?.kind !== 'reply') return [];
    const said = entry.record.replies.map(({ text, finish }) => [text.trim(), finish]);
    return [{ ...entry, said: JSON.stringify([said, entry.question.options]) }];
  });
  const rival = replied.find(({ said }) => said !== replied[0]!.said);
  if (rival) {
    const message = `Duplicate id ${nameIds([id])}: ${replied[0]!.where} has a different prediction. Remove one of the two.`;
    problems.push(error(rival.where, message));
    return { question, record: { kind: 'failed', questionId: id, message } };
  }
  if (entries.length > 1) findings.add('repeated', id);
  return replied[0] ?? entries.at(-1)!;
}

function originOf(
  fileName: string,
  rows: PredictionRow[],
  problems: Problem[],
): Pick<ImportedPredictions, 'model' | 'seed'> {
  const distinct = (fieldOf: (row: PredictionRow) => string): string[] =>
    [...new Set(rows.map(fieldOf))].filter(Boolean);
  const models = distinct((row) => row.text('model'));
  if (models.length > 1)
    problems.push(warning(fileName, `This file mixes models: ${nameIds(models)}.`));
  // Elsewhere a bare `seed` is the model's sampling seed, which has nothing to do with the options.
  const seeds = distinct(
    (row) => row.text('seed') || (isOwnLine(row) ? textOf(row.cells.seed ?? '') : ''),
  );
  if (distinct((row) => row.text('seed')).length > 1) {
    problems.push(
      error(
        fileName,
        `This file mixes prompt seeds (${nameIds(seeds)}), so its letters cannot be marked together.`,
      ),
    );
  }
  const seed = seeds.length === 1 ? Number(seeds[0]) : NaN;
  return {
    ...(models.length === 1 && { model: models[0] }),
    ...(Number.isSafeInteger(seed) && { seed }),
  };
}
