import { messageOf } from '../../base/message-of';
import { isJsonObject, parseJson, type JsonObject } from '../../formats/json';
import { error } from '../../pack/problems';
import type { JsonDocument, JsonRows, Table, TableRow } from '../../pack/tables/types';

/** A sample's input is a text, or messages that hold texts, pictures and videos. */
function askedIn(input: unknown): string {
  if (typeof input === 'string') return input;
  if (Array.isArray(input)) return input.map(askedIn).filter(Boolean).join('\n');
  return isJsonObject(input) && input.role !== 'system' ? askedIn(input.content ?? input.text) : '';
}

/** Only what scoring needs. A sample's events may hold every frame that was sent. */
function rowOf(fileName: string, sample: JsonObject, at: number): TableRow {
  const { id, epoch, input, choices, target, output } = sample;
  const cells = {
    id,
    trial: epoch,
    input: askedIn(input),
    choices,
    target,
    output,
    error: sample.error,
  };
  return { number: at + 1, where: `${fileName}, sample ${at + 1}`, cells };
}

/** The samples of a log that Inspect wrote as JSON. */
export function inspectRows({ values: [first] }: JsonDocument): JsonRows | undefined {
  const log = first?.value;
  if (!isJsonObject(log) || !isJsonObject(log.eval) || !('plan' in log)) return undefined;
  const samples = Array.isArray(log.samples) ? log.samples.filter(isJsonObject) : [];
  return { rows: samples.map((sample, at) => rowOf(first!.where, sample, at)), problems: [] };
}

/** The samples of an `.eval` log, which is a zip with a file for each. Nothing for any other file. */
export async function readEvalLog(fileName: string, bytes: Uint8Array): Promise<Table | undefined> {
  // Its first file is the journal's. A workbook is a zip too.
  const head = new TextDecoder().decode(bytes.subarray(0, 64));
  if (!head.startsWith('PK') || !(/\.eval$/i.test(fileName) || head.includes('_journal/')))
    return undefined;
  const rows: TableRow[] = [];
  try {
    const { zippedTexts } = await import('./zipped-texts');
    for await (const text of zippedTexts(bytes, /^samples\/.*\.json$/)) {
      rows.push(rowOf(fileName, parseJson(text) as JsonObject, rows.length));
    }
    return { columns: Object.keys(rows[0]?.cells ?? {}), rows, problems: [] };
  } catch (thrown) {
    const message = `This file could not be read as Inspect’s log: ${messageOf(thrown)}.`;
    return { columns: [], rows: [], problems: [error(fileName, message)] };
  }
}
