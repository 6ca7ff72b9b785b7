import { textOf } from '../../pack/text-of';
import type { Question } from '../../pack/types';
import type { Reply } from '../../providers/types';
import type { AnswerRecord } from '../../runs/types';
import { readReply } from '../../scoring/read-reply';
import { STATUSES, type ScoringRule } from '../../scoring/types';
import { structured, type PredictionRow } from './columns';
import { usageFromFields } from './usage-fields';

const FAILED = /^(?:failed|failure|fail|error|timeout)$/;
/** VLMEvalKit writes this in place of a reply. */
const FAILURE_SENTENCE = /^Failed to obtain answer via API\b/;
const CUT_OFF = /^(?:truncated|length|max_tokens|max_output_tokens)$/;
const DECLINED = /^(?:refused|refusal|content_filter|safety)$/;

/** A choice made in reading a row, of which the person should hear. */
export type Remark = 'edited' | 'fellBack' | 'null';

export interface ReadRecord {
  /** Absent for a question that the file says was never asked. */
  record?: AnswerRecord;
  remark?: Remark;
}

/** Throughline's own lines are the ones with one of its statuses beside a raw response. */
export const isOwnLine = (row: PredictionRow): boolean =>
  STATUSES.some((status) => status === row.text('status')) && 'raw_response' in row.cells;

export function readRecord(row: PredictionRow, question: Question, rule: ScoringRule): ReadRecord {
  const status = row.text('status').toLowerCase();
  const failed = (message: string): ReadRecord => ({
    record: { kind: 'failed', questionId: question.id, message },
  });
  if (status === 'pending') return {};
  const error = errorText(row.value('error'));
  if (FAILED.test(status))
    return failed(error || 'The predictions file marks this request as failed.');

  const finish = finishOf(row.text('finish').toLowerCase() || status);
  const { text, remark } = isOwnLine(row) ? ownText(row, question, finish) : foreignText(row, rule);
  if (error && !text) return failed(error);
  if (text === undefined) return failed('Its row in the predictions file holds no prediction.');
  if (!isOwnLine(row) && FAILURE_SENTENCE.test(text)) return failed(text);

  const { cells } = row;
  const reply: Reply = {
    text,
    finish: remark === 'edited' ? 'complete' : finish,
    usage: usageFromFields(structured(cells.usage)),
    costUsd: numberOf(cells.cost_usd) ?? null,
    frameTimesSeconds: listOf(cells.frame_times_s).filter((time) => typeof time === 'number'),
    ...(typeof cells.served_model === 'string' && { servedModel: cells.served_model }),
    ...(isOwnLine(row) && Array.isArray(cells.notes) && { notes: cells.notes.map(textOf) }),
  };
  const trials = isOwnLine(row) ? listOf(cells.trials) : [];
  const [first, ...later] = trials.map((trial) => ({ ...reply, text: textOf(trial) }));
  const participants = listOf(cells.participants).map(textOf);
  // For people, the raw response is the commonest answer and not the first.
  const byPeople = first && participants.length === trials.length;
  const record: AnswerRecord = {
    kind: 'reply',
    questionId: question.id,
    replies: [byPeople ? first : reply, ...later],
    ...(byPeople && { participants }),
    maxTokens: numberOf(cells.max_tokens),
    replacedCostUsd: cells.replaced_cost_usd === null ? null : numberOf(cells.replaced_cost_usd),
  };
  return { record, remark };
}

interface ReplyText {
  text: string | undefined;
  remark?: Remark;
}

/** The raw response, so that it can be read under either rule, unless the prediction was edited. */
function ownText(row: PredictionRow, question: Question, finish: Reply['finish']): ReplyText {
  const [raw, prediction] = [asText(row.value('raw')), asText(row.value('prediction'))];
  if (!raw || !prediction) return { text: raw || prediction || '' };
  const readsSo = (rule: ScoringRule): boolean =>
    readReply(question, { text: raw, finish }, rule).prediction?.trim() === prediction.trim();
  return readsSo('standard') || readsSo('official')
    ? { text: raw }
    : { text: prediction, remark: 'edited' };
}

/** DVBench takes the first of these columns that is there; the standard rule, the first with text. */
function foreignText(row: PredictionRow, rule: ScoringRule): ReplyText {
  const named = (['prediction', 'raw', 'extracted'] as const).map((field) => row.value(field));
  const values = named.every((value) => value === undefined) ? [row.value('answer')] : named;
  const [first, ...others] = values.filter((value) => value !== undefined);
  const text = asText(first);
  const fallback =
    rule === 'standard' && !text?.trim() && others.map(asText).find((other) => other?.trim());
  if (fallback) return { text: fallback, remark: 'fellBack' };
  return { text, remark: first === null ? 'null' : undefined };
}

/** A list is one reply, as lmms-eval wraps it, or the letters of a multi-answer question. */
function asText(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  if (value === null) return '';
  if (Array.isArray(value)) return value.flat(3).map(asText).join('; ');
  return textOf(value);
}

function errorText(error: unknown): string {
  const value = structured(error);
  const message = value && typeof value === 'object' && 'message' in value ? value.message : value;
  const text = asText(message)?.trim() ?? '';
  return /^(?:false|none|null|nan|n\/a|0|-|\{\})$/i.test(text) ? '' : text;
}

function finishOf(word: string): Reply['finish'] {
  if (CUT_OFF.test(word)) return 'truncated';
  return DECLINED.test(word) ? 'refused' : 'complete';
}

function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

function listOf(value: unknown): unknown[] {
  const list = structured(value);
  return Array.isArray(list) ? list : [];
}
