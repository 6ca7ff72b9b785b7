import type { z } from 'zod';
import { messageOf } from '../base/message-of';
import { decodeText } from './decode-text';
import { parseShallowJson } from './json';
import { LimitError, requireWithin } from './limits';
import { LongJson } from './long-json';

/** Saved results that cannot be used. The message names the file and the cause. */
export class ResultsError extends Error {}

export const LONG_FILE_BYTES = 4 * 2 ** 20;
const CHUNK_BYTES = 2 ** 16;

/** A file's bytes. Only one that `isAsWritten` may come in chunks. */
export type SavedBytes = Uint8Array | AsyncIterable<Uint8Array>;

/** UTF-8, as Throughline writes it, can be cut at a byte, so a long file need not be one string. */
export const isAsWritten = (start: Uint8Array): boolean =>
  start[0] === '{'.charCodeAt(0) && start[1] !== 0;

const isOneString = (bytes: SavedBytes): bytes is Uint8Array =>
  bytes instanceof Uint8Array && (bytes.length < LONG_FILE_BYTES || !isAsWritten(bytes));

async function* inChunks(bytes: SavedBytes): AsyncGenerator<Uint8Array> {
  if (!(bytes instanceof Uint8Array)) return yield* bytes;
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

/** Rejects with a `ResultsError`. `keep` is as for `LongJson`. */
export async function objectIn(
  name: string,
  bytes: SavedBytes,
  keep?: (item: unknown) => unknown,
): Promise<Record<string, unknown>> {
  if (isOneString(bytes)) return parseObject(name, await textIn(name, bytes));
  try {
    const json = new LongJson(keep);
    let length = 0;
    for await (const chunk of inChunks(bytes)) {
      requireWithin('runFileBytes', (length += chunk.length));
      json.write(chunk);
    }
    return json.end() as Record<string, unknown>;
  } catch (error) {
    throw unreadable(name, error);
  }
}

/** Rejects with a `ResultsError`. */
export const textIn = (name: string, bytes: Uint8Array): Promise<string> =>
  decodeText(bytes).catch((error) => Promise.reject(unreadable(name, error)));

const unreadable = (name: string, error: unknown): ResultsError =>
  new ResultsError(
    error instanceof LimitError
      ? `${name} could not be read: ${error.message}.`
      : `${name} is cut short or not JSON (${messageOf(error)}). Save or copy it again.`,
  );

export function parseObject(name: string, text: string): Record<string, unknown> {
  if (!text.trim()) throw new ResultsError(`${name} is empty. Save or copy it again.`);
  try {
    const value = parseShallowJson(text);
    return typeof value === 'object' ? { ...value } : {};
  } catch (error) {
    throw unreadable(name, error);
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

/** Gives `take` each line that is not blank. Rejects with a `ResultsError`. */
export async function readJsonLines(
  name: string,
  bytes: SavedBytes,
  take: (line: Record<string, unknown>) => void,
): Promise<void> {
  let [number, rest] = [0, ''];
  const read = (text: string): void => {
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    for (const line of lines) {
      number += 1;
      if (line.trim()) take(parseObject(`Line ${number} of ${name}`, line));
    }
  };
  const decoder = new TextDecoder();
  if (isOneString(bytes)) read(await textIn(name, bytes));
  else for await (const chunk of inChunks(bytes)) read(decoder.decode(chunk, { stream: true }));
  read('\n');
}

export function parsed<Fields>(
  name: string,
  schema: z.ZodType<Fields>,
  content: unknown,
  place: (string | number)[] = [],
): Fields {
  const { data, error } = schema.safeParse(content);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw new ResultsError(`${name} is damaged: ${[...place, ...path].join('.')}: ${message}.`);
}
