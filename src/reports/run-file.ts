import type { z } from 'zod';
import { decodeText } from '../pack/decode-text';
import { messageOf } from '../pack/message-of';
import type { RunResults } from '../runs/types';
import type { ExportedFile } from './export-files';
import { RUN_RESULTS } from './run-file-schema';

export const RUN_FILE_NAME = 'run.json';
const KIND = 'throughline-run';
const FORMAT = 1;

/** Saved results that cannot be used. The message names the file and the cause. */
export class ResultsError extends Error {}

/** Everything that a report is made from, and no key. */
export function runFile(results: RunResults, name = RUN_FILE_NAME): ExportedFile {
  const text = `${JSON.stringify({ kind: KIND, format: FORMAT, ...results })}\n`;
  return { name, type: 'application/json', text };
}

/** Rejects with a `ResultsError`. Fields that this release does not know are kept. */
export async function readRunFile(name: string, bytes: Uint8Array): Promise<RunResults> {
  const { kind, format, ...content } = parseObject(name, await decodeText(bytes));
  if (kind !== KIND) {
    throw new ResultsError(
      `${name} is not a run file. Save one from a run's page, or take ${RUN_FILE_NAME} from the command's output folder.`,
    );
  }
  refuseNewer(name, format, FORMAT);
  return checkedResults(name, content);
}

export function parseObject(name: string, text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch (error) {
    const cause = text.trim() ? `cut short or not JSON (${messageOf(error)})` : 'empty';
    throw new ResultsError(`${name} is ${cause}. Save or copy it again.`);
  }
}

export function refuseNewer(name: string, format: unknown, known: number): void {
  if (typeof format !== 'number') throw new ResultsError(`${name} has no format number.`);
  if (format > known) {
    throw new ResultsError(
      `${name} has format ${format}, and this Throughline reads up to ${known}. Update Throughline to open it.`,
    );
  }
}

/** Each line that is not blank, with the words that name it in a message. */
export function jsonLines(
  name: string,
  text: string,
): { where: string; line: Record<string, unknown> }[] {
  return text.split('\n').flatMap((line, at) => {
    const where = `Line ${at + 1} of ${name}`;
    return line.trim() ? [{ where, line: parseObject(where, line) }] : [];
  });
}

export function parsed<Fields>(name: string, schema: z.ZodType<Fields>, content: unknown): Fields {
  const { data, error } = schema.safeParse(content);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw new ResultsError(`${name} is damaged: ${path.join('.')}: ${message}.`);
}

/** For results from outside, such as those inside another file. */
export function checkedResults(name: string, content: unknown): RunResults {
  const damaged = (cause: string): ResultsError =>
    new ResultsError(`${name} is damaged: ${cause}.`);
  parsed(name, RUN_RESULTS, content);
  const results = content as RunResults;
  const asked = new Set<string>();
  for (const { id } of results.run.questions) {
    if (asked.has(id)) throw damaged(`two questions have the id "${id}"`);
    asked.add(id);
  }
  const unanswered = new Set(asked);
  for (const { questionId } of results.answers) {
    if (!asked.has(questionId)) throw damaged(`it answers "${questionId}", which it does not ask`);
    if (!unanswered.delete(questionId)) throw damaged(`it answers "${questionId}" twice`);
  }
  return results;
}
