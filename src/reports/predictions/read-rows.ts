import { isJsonObject } from '../../formats/json';
import { nestedRows } from '../../pack/tables/nested';
import { readTable, type Table } from '../../pack/tables/read-table';
import type { Question } from '../../pack/types';
import { holdsAnswer, holdsReply, isPredictionColumn } from './columns';
import { inspectRows, readEvalLog } from './inspect-log';
import { repliesById } from './replies-by-id';

/** Under another name, such as `run`, an `output` may be anything. */
const HOLDS_ONE_REPLY = /result|pred|respon|infer|generat|^(?:model|qa|mcq|task\d+)$/i;

/** One row for each reply, however the file nests them. It never rejects. */
export async function readPredictionTable(
  fileName: string,
  bytes: Uint8Array,
  questions: Question[],
): Promise<Table> {
  return (
    (await readEvalLog(fileName, bytes)) ??
    readTable(fileName, bytes, isPredictionColumn, (document) => {
      const isFlat = document.values.some(({ value }) => isJsonObject(value) && holdsReply(value));
      if (isFlat) return undefined;
      return (
        inspectRows(document) ??
        nestedRows(document, holdsReply, HOLDS_ONE_REPLY) ??
        nestedRows(document, holdsAnswer, HOLDS_ONE_REPLY) ??
        repliesById(document, questions)
      );
    })
  );
}
