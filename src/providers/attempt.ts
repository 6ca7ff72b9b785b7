import { isJsonObject } from '../formats/json';
import { scrubMessage } from './api-key';
import type { Call } from './build-call';
import { diagnose } from './diagnose';
import { parseJson } from './error-body';
import { exchange, type Answer, type Link } from './exchange';
import { protocolAt } from './list';
import type { Problem } from './problem';
import type { Reading } from './protocols/types';
import { readEventStream } from './read-body';
import { readProblem } from './read-problem';
import type { ModelSettings } from './types';

export type ReplyReading = Extract<Reading, { kind: 'reply' }> & { streamed?: boolean };

export type Attempt =
  ReplyReading | { kind: 'problem'; problem: Problem; slept: boolean } | { kind: 'cancelled' };

/** Sends a question once, and says what came of it. */
export async function attempt(
  link: Link,
  model: ModelSettings,
  call: Call,
  { timeoutMs, cancel }: { timeoutMs: number; cancel?: AbortSignal },
): Promise<Attempt> {
  const result = await exchange(link, call, timeoutMs, cancel);
  const { slept } = result;
  const read = result.kind === 'answer' && readSuccess(link, model, result);
  if (read) {
    link.seen.answered = true;
    return 'message' in read ? (asReply(read) ?? { kind: 'problem', problem: read, slept }) : read;
  }
  const problem = await diagnose(link, result, cancel);
  if (result.kind !== 'answer' && cancel?.aborted) return { kind: 'cancelled' };
  if (result.kind === 'answer' && result.status >= 400) link.seen.answered = true;
  return asReply(problem) ?? { kind: 'problem', problem, slept };
}

/** Reads a whole reply or a stream, whichever came. Undefined when the answer is neither. */
function readSuccess(
  link: Link,
  model: ModelSettings,
  answer: Answer,
): ReplyReading | Problem | undefined {
  if (answer.status < 200 || answer.status >= 300) return undefined;
  const protocol = protocolAt(model);
  const { host } = new URL(model.baseUrl);
  const whole = parseJson(answer.text);
  const stream = readEventStream(answer.text, whole);
  const errorAt = stream?.events.findIndex(isError) ?? -1;
  if (stream && errorAt >= 0) {
    const problem = readProblem(link, { ...answer, text: JSON.stringify(stream.events[errorAt]) });
    return errorAt ? { ...problem, possiblyBilled: true } : problem;
  }
  const body = stream ? protocol.joinStream(stream) : whole;
  if (body === null && stream) {
    const message = `${host} broke off before the end of the reply.`;
    return { kind: 'server-error', message, possiblyBilled: true };
  }

  const reading = protocol.readReply(body, model);
  if (!reading) return undefined;
  if (reading.kind === 'reply') return { ...withSaneUsage(reading), streamed: !!stream };
  const reason = scrubMessage(reading.reason, link.key).slice(0, 400);
  const message = `${host} gave up on the reply (${reason}).`;
  return reading.isContextFull
    ? { kind: 'rejected', message, complaint: reason }
    : { kind: 'server-error', message, possiblyBilled: true };
}

const isError = (event: unknown): boolean =>
  isJsonObject(event) && (!!event.error || event.type === 'error');

/** No request has this many. A count past it would give a cost that no file or cap can hold. */
const MOST_TOKENS = 1e9;

function withSaneUsage(reading: ReplyReading): ReplyReading {
  const isSane = Object.values(reading.usage ?? {}).every((count = 0) => count <= MOST_TOKENS);
  return isSane ? reading : { ...reading, usage: null };
}

/** Some providers send an error where others send a refusal or a cut-off reply. */
function asReply({ kind, message }: Problem): ReplyReading | undefined {
  const blank = { kind: 'reply' as const, text: '', usage: null, reasoned: false };
  if (kind === 'filtered') return { ...blank, finish: 'refused', refusalReason: message };
  return kind === 'cut-off' ? { ...blank, finish: 'truncated' } : undefined;
}
