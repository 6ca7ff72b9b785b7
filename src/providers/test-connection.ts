import { scrubMessage } from './api-key';
import { attempt, type ReplyReading } from './attempt';
import { questionCall } from './build-call';
import { keyProblem, linkTo } from './exchange';
import {
  CANCELLED,
  connectionFailure,
  type ConnectionFailure,
  type ConnectionOptions,
} from './list-models';
import type { Block, Workaround } from './protocols/types';
import { TEST_PICTURE_BASE64, TEST_PICTURE_QUESTION, TEST_TEXT_QUESTION } from './test-picture';
import type { ModelSettings } from './types';
import { nextWorkaround } from './workarounds';

export type ConnectionResult =
  /** `unconfirmed`: the model replied, but the reply does not show whether it saw the picture. */
  { kind: 'ok' | 'unconfirmed'; message: string; notes: string[] } | ConnectionFailure;

/** A local server may have to load the model first. */
const TEST_TIMEOUT_MS = 3 * 60_000;

const SAW_IT = /yellow|gold|黄/i;
const DID_NOT_SEE_IT =
  /\b(red|blue|green|white|black|gr[ae]y|purple|pink|brown)\b|(can.?t|cannot|unable to|do not|don.t) (see|view)|\bno (image|picture)|(provide|upload|attach|share) (the|an?) (image|picture)/i;

/**
 * Asks the model the colour of one small picture, with the run's own settings. That is one paid
 * request, never cached or retried. With `images: false` it sends only text. It never rejects.
 */
export async function testConnection(
  model: ModelSettings,
  options: ConnectionOptions & { images?: boolean },
): Promise<ConnectionResult> {
  const { images = true, signal: cancel, timeoutMs = TEST_TIMEOUT_MS } = options;
  const link = linkTo(model, options);
  const badKey = keyProblem(link);
  if (badKey) return connectionFailure(badKey);

  const blocks: Block[] = images
    ? [
        { kind: 'image', base64: TEST_PICTURE_BASE64 },
        { kind: 'text', text: TEST_PICTURE_QUESTION },
      ]
    : [{ kind: 'text', text: TEST_TEXT_QUESTION }];
  const workarounds = new Set<Workaround>();
  for (;;) {
    const { call, notes } = questionCall(model, blocks, workarounds);
    const result = await attempt(link, model, call, { timeoutMs, cancel });
    if (result.kind === 'cancelled') return CANCELLED;
    if (result.kind === 'reply') {
      if (!images) return { kind: 'ok', message: `${model.model} answers.`, notes };
      const verdict = judgeSight(model.model, result);
      return { ...verdict, message: scrubMessage(verdict.message, link.key), notes };
    }
    const { complaint } = result.problem;
    const workaround = complaint && nextWorkaround(complaint, model, workarounds);
    if (!workaround) return connectionFailure(result.problem);
    workarounds.add(workaround);
  }
}

/** Some servers drop images in silence, so only the reply shows whether the model saw one. */
function judgeSight(
  name: string,
  { text, finish }: ReplyReading,
): { kind: 'ok' | 'unconfirmed' | 'no-vision'; message: string } {
  const answer = text.replace(/^[^]*<\/think>|<think>[^]*$/g, '').trim();
  if (SAW_IT.test(answer)) return { kind: 'ok', message: `${name} answers and can see images.` };
  const said = `Shown a yellow picture and asked its colour, it said "${answer}".`;
  if (DID_NOT_SEE_IT.test(answer)) {
    const message = `${name} does not seem to see images. ${said} Choose a vision model, or send no frames.`;
    return { kind: 'no-vision', message };
  }
  const why = finish === 'truncated' ? 'Its reply was cut off: raise the output limit.' : said;
  return { kind: 'unconfirmed', message: `${name} answers, but may not see images. ${why}` };
}
