import { attempt, type ReplyReading } from './attempt';
import { loadedCall } from './build-call';
import { protocolAt, providerAt } from './list';
import type { LoadedRequest } from './load-frames';
import type { Load, PendingRequest } from './pending-request';
import type { Workaround } from './protocols/types';
import type { Provider } from './provider';
import { inputTokens, type Size } from './token-bounds';
import type { ModelRequest, ModelSettings } from './types';
import { CONTEXT_SLACK_TOKENS, SMALLEST_CONTEXT_TOKENS } from './unusable-reply';

/** One token a word, in any vocabulary. */
const PADDING_TOKENS = 512;
const PADDING = 'the '.repeat(PADDING_TOKENS);
const CHECK_OUTPUT_TOKENS = 16;

export interface InputVerdict {
  /** `uncounted`: too few tokens for what was sent, but also too few to be a full context. */
  kind: 'whole' | 'uncounted' | 'dropped' | 'unchecked';
  /** The check's own reply, which costs money too. */
  check?: ReplyReading;
}

const letters = (text: string): number => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
const area = ({ width, height }: Size): number => width * height;
const usualText = (text: string): number => letters(text) / 3;

const usualFrame = (size: Size): number => Math.min(256, area(size) / 32 ** 2);

/** The margin lets one check serve the other questions on the same video. */
const isWithin = (load: Load, other: Load): boolean =>
  load.framePixels <= other.framePixels && load.textTokens <= other.textTokens + PADDING_TOKENS / 2;

const frameDropping = (model: ModelSettings): Provider['dropsFrames'] =>
  protocolAt(model).name === 'chat-completions' ? providerAt(model)?.dropsFrames : undefined;

function atFirstSight(request: ModelRequest, counted: number): 'whole' | 'uncounted' | 'doubtful' {
  const fewest = inputTokens(
    request,
    (text) => letters(text) / 8,
    (size) => Math.min(64, area(size) / 48 ** 2),
  );
  const drops = frameDropping(request.model);
  if (drops) {
    const needed = inputTokens(request, usualText, () => drops.imageTokens);
    if (needed > drops.defaultContextTokens || counted < fewest) return 'doubtful';
  }
  if (counted < SMALLEST_CONTEXT_TOKENS) return counted < fewest ? 'uncounted' : 'whole';
  // Context lengths are powers of two, and a cut prompt fills one almost exactly.
  const fillsContext = 2 ** Math.ceil(Math.log2(counted)) - counted <= CONTEXT_SLACK_TOKENS;
  const usual = inputTokens(request, usualText, usualFrame);
  return counted < fewest || (fillsContext && usual > counted) ? 'doubtful' : 'whole';
}

/**
 * Whether the server read all of a request, of which it counted `counted` tokens. Servers count
 * images too differently for a count to prove anything, so a doubtful request is sent once more
 * behind some padding. Only a server whose context is full counts no more than before.
 */
export function judgeInput(
  pending: PendingRequest,
  counted: number,
  workarounds: ReadonlySet<Workaround>,
  timeoutMs: number,
): Promise<InputVerdict> {
  const { loaded, link, cancel } = pending;
  const first = atFirstSight(loaded.request, counted);
  if (first !== 'doubtful') return Promise.resolve({ kind: first });
  const known = link.seen.context;
  const load = {
    textTokens: inputTokens(loaded.request, usualText, () => 0),
    framePixels: inputTokens(loaded.request, () => 0, area),
  };

  return known.inTurn(async (): Promise<InputVerdict> => {
    if (known.fitting.some((other) => isWithin(load, other))) return { kind: 'whole' };
    if (known.overflowing.some((other) => isWithin(other, load))) return { kind: 'dropped' };
    const longer = padded(loaded);
    const { call } = loadedCall(longer, workarounds);
    const result = await attempt(link, longer.request.model, call, { timeoutMs, cancel });
    // A server that refuses what is too long does not cut it in silence.
    if (result.kind === 'problem' && result.problem.complaint !== undefined) {
      return { kind: 'whole' };
    }
    if (result.kind !== 'reply' || !result.usage) return { kind: 'unchecked' };
    const fits = result.usage.inputTokens >= counted + PADDING_TOKENS / 2;
    (fits ? known.fitting : known.overflowing).push(load);
    return { kind: fits ? 'whole' : 'dropped', check: result };
  });
}

/** The padding comes first, where Ollama begins to drop, and is new to any prompt cache. */
function padded(loaded: LoadedRequest): LoadedRequest {
  const model = { ...loaded.request.model, maxTokens: CHECK_OUTPUT_TOKENS, reasoning: null };
  const text = `${crypto.randomUUID().slice(0, 8)} ${PADDING}`;
  return {
    ...loaded,
    request: { ...loaded.request, model },
    blocks: (attached) => [{ kind: 'text', text }, ...loaded.blocks(attached)],
  };
}

export function droppedInputMessage({ model }: ModelRequest, counted: number): string {
  const name = frameDropping(model)?.contextSetting;
  const setting = name ? ` (${name})` : '';
  return `${new URL(model.baseUrl).host} read only ${counted} tokens of the request and dropped the rest, so its reply is not scored. Raise the server's context length${setting}, or use fewer frames.`;
}
