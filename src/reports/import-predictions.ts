import { groupBy } from '../base/group-by';
import { textOf } from '../base/text-of';
import type { AnswerRecord } from '../evaluation/types';
import { error, quoted, warning } from '../pack/problems';
import type { Table } from '../pack/tables/types';
import type { Problem, Question } from '../pack/types';
import { REPLY_FIELDS, type Field, type PredictionRow } from './predictions/columns';
import {
  doubtAboutAnswerColumn,
  doubtAboutForm,
  doubtAboutRightReplies,
  keyDiffers,
  keyIn,
  markOf,
  type Pair,
} from './predictions/file-key';
import { Findings, nameIds } from './predictions/findings';
import {
  isOffByOne,
  isWordedAs,
  questionMatcher,
  videoChecker,
} from './predictions/match-questions';
import { letterNumbers, settleDecimals, type Said } from './predictions/number-replies';
import { withOptionsAsShown } from './predictions/options-as-shown';
import { withOwnNames } from './predictions/own-names';
import { isOwnLine, readRecord, type Rules } from './predictions/read-record';

export interface ImportedPredictions {
  /** The questions given, each with its options in the order that the file says they were shown. */
  questions: Question[];
  /** A question that the file lacks is failed; one that it calls pending has no record. */
  answers: AnswerRecord[];
  /** With an error among these, there is no score to report. */
  problems: Problem[];
  model?: string;
  /** The seed that the file was made with, which may decide the options' order. */
  seed?: number;
  /** The editions of the pack that its lines name. */
  editions?: string[];
}

interface Settled {
  question: Question;
  record: AnswerRecord | undefined;
}

type Entry = Pair & Settled;

/** Reads predictions made by Throughline or anywhere else. It never throws. */
export function importTable(
  fileName: string,
  table: Table,
  questions: Question[],
  rules: Rules,
): ImportedPredictions {
  const { columns } = table;
  const { rows, replyColumn, idColumn } = withOwnNames(table, questions);
  const problems = [...table.problems];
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
  const isAnswerTheKey = REPLY_FIELDS.some(has);
  const unnamed = (cause = ''): ImportedPredictions =>
    stop(
      `This file has no "prediction" column${cause && `, and ${cause}`}. ${found} Give the model’s replies that name.`,
    );
  if (!isAnswerTheKey && !has('answer')) return unnamed();
  const matcher = questionMatcher(rows, questions);
  if (!matcher) {
    return stop(
      `This file has no ids under "question_id", and row numbers do not say which question a row is. ${found}`,
    );
  }

  const findings = new Findings();
  const pairs: Pair[] = [];
  rows.forEach((row) => {
    const [name, question] = [matcher.nameOf(row), matcher.find(row)];
    if (question) pairs.push({ row, question });
    else if (name) findings.add('unknown', name);
    else problems.push(warning(row.where, 'This row names no question, and is ignored.'));
  });
  if (!pairs.length) {
    const [theirs, ours] = [rows.map(matcher.nameOf), questions.map(({ id }) => id)].map((ids) =>
      nameIds(ids.slice(0, 5)),
    );
    return stop(
      `No row is about one of these questions. The file begins with ${theirs}; the questions with ${ours}.`,
    );
  }

  if (pairs.length < rows.length && isOffByOne(rows, questions)) {
    return stop(
      'The file’s ids are each one away from the pack’s, as if one counted from 0 and the other from 1. Give the pack’s ids.',
    );
  }
  for (const { question } of pairs.filter(videoChecker(questions)))
    findings.add('otherVideo', question.id);
  const doubt = (isAnswerTheKey ? doubtAboutRightReplies : doubtAboutAnswerColumn)(
    pairs,
    columns.filter((column) => column !== idColumn),
  );
  if (doubt) return unnamed(doubt);
  const entries = pairs.map((pair) => entryOf(pair, rules, isAnswerTheKey, findings));

  const foreign = entries.flatMap(({ row, question, record }): Said[] =>
    record?.kind === 'reply' && !isOwnLine(row)
      ? [{ question, reply: record.replies[0]!, key: keyIn(row, isAnswerTheKey) }]
      : [],
  );
  const isEmpty = ({ reply }: Said): boolean => !reply.text.trim();
  if (foreign.length > 2 && foreign.every(isEmpty))
    return stop(`Every prediction in this file is empty. ${found}`);
  for (const outcome of [letterNumbers(foreign), settleDecimals(foreign, table.separator)]) {
    if (!outcome) continue;
    problems.push(
      'note' in outcome ? warning(fileName, outcome.note) : error(fileName, outcome.refusal),
    );
  }
  const misfit = !problems.some(({ severity }) => severity === 'error') && doubtAboutForm(foreign);
  if (misfit) return stop(`${misfit} ${found}`);
  for (const { question, reply } of foreign) {
    const isNumber = question.options.length && /^\d$/.test(reply.text.trim());
    if (isNumber && markOf(question, reply.text) === null) findings.add('numbered', question.id);
  }
  const taken = isAnswerTheKey ? replyColumn : 'answer';
  if (taken) {
    const marks = foreign.map(({ question, reply }) => markOf(question, reply.text));
    if (marks.includes(true) && !marks.includes(false))
      return unnamed(`its "${taken}" column is the same as the right answers`);
    problems.push(
      warning(fileName, `There is no "prediction" column, so "${taken}" is read as the model’s.`),
    );
  }

  const byId = groupBy(entries, ({ question }) => question.id);
  const settled = questions.map((question) =>
    settleTrials(question, byId.get(question.id) ?? [], findings, problems),
  );
  const origin = originOf(fileName, rows, problems);
  return {
    questions: settled.map(({ question }) => question),
    answers: settled.flatMap(({ record }) => record ?? []),
    problems: [...problems, ...findings.problems(fileName, entries.length)],
    ...origin,
  };
}

const failed = (question: Question, message: string): Settled => ({
  question,
  record: { kind: 'failed', questionId: question.id, message },
});

function entryOf(
  { row, question: asked }: Pair,
  rules: Rules,
  isAnswerTheKey: boolean,
  findings: Findings,
): Entry {
  const { id } = asked;
  const question = withOptionsAsShown(asked, row);
  if (!question) {
    findings.add('otherOptions', id);
    const message = 'The predictions file shows other options for this question than the pack has.';
    return { row, ...failed(asked, message) };
  }
  const fields = isAnswerTheKey ? REPLY_FIELDS : (['answer'] as const);
  const { record, remark } = readRecord(row, question, rules, fields);
  if (remark) findings.add(remark, id);

  const text = row.text('question');
  if (text && question.type !== 'cloze' && !isWordedAs(text, question))
    findings.add('otherText', id);
  if (keyDiffers(question, keyIn(row, isAnswerTheKey))) findings.add('otherLetters', id);
  return { row, question, record };
}

/** Rows that number their trials are one question's repeats. It has a reply when each of them has. */
function settleTrials(
  question: Question,
  entries: Entry[],
  findings: Findings,
  problems: Problem[],
): Settled {
  if (entries.length < 2) return settle(question, entries, findings, problems);
  const byTrial = [...groupBy(entries, ({ row }) => Number(row.text('trial').normalize('NFKC')))];
  if (byTrial.length < 2) return settle(question, entries, findings, problems);
  for (const [trial, own] of byTrial) {
    const { row } = own[0]!;
    if (Number.isInteger(trial)) continue;
    problems.push(
      error(row.where, `The trial ${quoted(row.text('trial'))} is not a whole number.`),
    );
  }
  const trials = byTrial
    .sort(([a], [b]) => a - b)
    .map(([, own]) => settle(question, own, findings, problems));
  const first = trials[0]!;
  const replies = trials.flatMap(({ record }) =>
    record?.kind === 'reply' ? record.replies[0] : [],
  );
  const lacking = trials.find(({ record }) => record?.kind !== 'reply');
  if (lacking || first.record?.kind !== 'reply') return lacking!;
  if (
    trials.some((each) => each.question.options.join('\n') !== first.question.options.join('\n'))
  ) {
    const message = `The trials of ${nameIds([question.id])} show its options in different orders. Score each trial from a file of its own.`;
    problems.push(error(entries[0]!.row.where, message));
  }
  return { ...first, record: { ...first.record, replies: [replies[0]!, ...replies.slice(1)] } };
}

/** One outcome from a question's rows. A retry after a failure is fine; two different replies are not. */
function settle(
  question: Question,
  entries: Entry[],
  findings: Findings,
  problems: Problem[],
): Settled {
  const { id } = question;
  if (entries.length === 1) return entries[0]!;
  if (!entries.length) {
    findings.add('missing', id);
    return failed(question, 'The predictions file has no row for this question.');
  }
  const replied = entries.flatMap((entry) => {
    if (entry.record?.kind !== 'reply') return [];
    const said = entry.record.replies.map(({ text, finish }) => [text.trim(), finish]);
    return [{ ...entry, said: JSON.stringify([said, entry.question.options]) }];
  });
  const rival = replied.find(({ said }) => said !== replied[0]!.said);
  if (rival) {
    const message = `Duplicate id ${nameIds([id])}: ${replied[0]!.row.where} has a different prediction. Remove one of the two.`;
    problems.push(error(rival.row.where, message));
    return failed(question, message);
  }
  findings.add('repeated', id);
  return replied[0] ?? entries.at(-1)!;
}

function originOf(
  fileName: string,
  rows: PredictionRow[],
  problems: Problem[],
): Pick<ImportedPredictions, 'model' | 'seed' | 'editions'> {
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
  const editions = distinct((row) => (isOwnLine(row) ? textOf(row.cells.pack_edition ?? '') : ''));
  return {
    ...(editions.length > 0 && { editions }),
    ...(models.length === 1 && { model: models[0] }),
    ...(Number.isSafeInteger(seed) && { seed }),
  };
}
