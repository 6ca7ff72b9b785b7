import { createParser } from 'eventsource-parser';
import { parseJson } from './error-body';
import type { EventStream } from './protocols/types';

/** The longest replies that models write, of 128,000 tokens, have less than 1 MB. */
const MAX_REPLY_BYTES = 16 * 1024 * 1024;
/** A stream wraps each token in some 300 bytes. */
const MAX_STREAM_BYTES = 64 * 1024 * 1024;

const LAST_EVENT = /\ndata: ?(\[DONE\]|\{"type": ?"message_stop"\s*\})\s*$/;
/** After its last event, a server has this long to end the response and keep the connection. */
const GRACE_MS = 1000;

export const maxReplyBytes = (headers: Headers): number =>
  /event-stream|ndjson/.test(headers.get('content-type') ?? '')
    ? MAX_STREAM_BYTES
    : MAX_REPLY_BYTES;

/** A response's text, or null as soon as it is known to be past the limit. */
export async function readBody({ body, headers }: Response): Promise<string | null> {
  if (!body) return '';
  const reader = body.getReader();
  const drop = (): void => void reader.cancel().catch(() => undefined);
  const decoder = new TextDecoder();
  const promisedBytes = Number(headers.get('content-length')) || 0;
  const limitBytes = maxReplyBytes(headers);
  let [text, tail] = ['', ''];
  for (let bytes = 0; Math.max(bytes, promisedBytes) <= limitBytes;) {
    const { done, value } = await reader.read();
    if (done) return text + decoder.decode();
    bytes += value.length;
    const piece = decoder.decode(value, { stream: true });
    text += piece;
    tail = (tail + piece).slice(-100);
    if (LAST_EVENT.test(tail) && isServerSent(text)) {
      // The reply is whole and paid for, whatever becomes of the connection.
      const timer = setTimeout(drop, GRACE_MS);
      void reader
        .read()
        .then(drop, drop)
        .finally(() => clearTimeout(timer));
      return text;
    }
  }
  drop();
  return null;
}

/** Servers mislabel their streams, so the text decides. */
const isServerSent = (text: string): boolean =>
  /^(data:|event:|id:|retry:|:)/.test(text.slice(0, 100).trimStart());

function messagesOf(text: string): string[] | undefined {
  if (isServerSent(text)) {
    const messages: string[] = [];
    // Some servers leave out the blank line that ends the last event.
    createParser({ onEvent: ({ data }) => messages.push(data) }).feed(`${text}\n\n`);
    return messages;
  }
  const lines = text.trim().split('\n');
  return lines.length > 1 && parseJson(lines[0]!) ? lines : undefined;
}

/**
 * Reads server-sent events, lines of JSON, or the array that Gemini sends behind some gateways.
 * Undefined for any other body. `whole` is the text parsed as one JSON value.
 */
export function readEventStream(text: string, whole: unknown): EventStream | undefined {
  if (whole !== undefined)
    return Array.isArray(whole) ? { events: whole, isDone: false } : undefined;
  const messages = messagesOf(text);
  if (!messages) return undefined;
  const events: unknown[] = [];
  for (const message of messages.map((each) => each.trim())) {
    if (message === '[DONE]') return { events, isDone: true };
    // A word that keeps the connection open.
    if (/^\w*$/.test(message)) continue;
    const event = parseJson(message);
    // What follows a damaged event would join into text that the model never wrote.
    if (event === undefined) break;
    events.push(event);
  }
  return { events, isDone: false };
}
