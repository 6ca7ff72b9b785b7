import { z } from 'zod';
import { withoutFence } from '../../base/plain-text';
import { decodeText } from '../../formats/decode-text';
import { parseJson } from '../../formats/json';
import { ANSWER_FORMS, type ColumnMap } from './types';

const FORMAT = 1;

const column = z.string().optional();
const columns = z.union([z.string().transform((name) => [name]), z.array(z.string())]).default([]);
const MAP = z
  .strictObject({
    question: z.string(),
    video: column,
    answer: column,
    type: column,
    dimension: column,
    task: column,
    split: column,
    evidence: column,
    clip_start_s: column.nullable(),
    clip_end_s: column.nullable(),
    id: columns,
    options: columns,
    answer_form: z.enum(ANSWER_FORMS).default('auto'),
  })
  .transform(({ answer_form, clip_start_s: start, clip_end_s: end, ...named }): ColumnMap => ({
    ...named,
    answerForm: answer_form,
    ...((start !== undefined || end !== undefined) && {
      clip: { start: start ?? undefined, end: end ?? undefined },
    }),
  }));

/** Nothing when the file is some other `columns.json`. Throws, naming the field at fault. */
export async function readColumnMaps(bytes: Uint8Array): Promise<ColumnMap[] | undefined> {
  const head = z
    .object({ format: z.unknown().optional(), tables: z.unknown().optional() })
    .safeParse(parseJson(withoutFence(await decodeText(bytes))));
  const { format, tables } = head.data ?? {};
  if (typeof format !== 'number') {
    if (!MAP.array().nonempty().safeParse(tables).success) return undefined;
    throw new Error(`it needs "format": ${FORMAT} beside "tables"`);
  }
  if (format > FORMAT) throw new Error(`it has format ${format}, which needs a newer Throughline`);
  const maps = z.array(MAP).safeParse(tables);
  if (maps.success) return maps.data;
  const { path, message } = maps.error.issues[0]!;
  throw new Error(`${['tables', ...path].join('.')}: ${message}`);
}

export function writeColumnMaps(maps: ColumnMap[]): string {
  const tables = maps.map(({ answerForm, clip, ...named }) => ({
    ...named,
    answer_form: answerForm,
    ...(clip && { clip_start_s: clip.start ?? null, clip_end_s: clip.end ?? null }),
  }));
  return `${JSON.stringify({ format: FORMAT, tables }, null, 2)}\n`;
}
