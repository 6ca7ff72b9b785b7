import { z } from 'zod';
import { isJsonObject } from '../../formats/json';
import type { ModelSettings } from '../types';
import { breakpoint, breakpointOptions, CACHES_AT_BREAKPOINTS, joinText } from './blocks';
import { chatCompletions, type Dialect } from './chat-completions';
import { optionalCount, optionalText, written } from './reply-fields';
import type { Block, Protocol, Reading, WireRequest, Workaround } from './types';

const RESPONSES_ONLY = /^(gpt-[\d.]+|o\d)-pro|codex|deep-research/;
const LEAST_OUTPUT_TOKENS = 16;

const partsSchema = z
  .array(z.object({ text: optionalText, refusal: optionalText }))
  .nullish()
  .transform((parts) => parts ?? []);

const responseSchema = z.object({
  model: optionalText,
  status: optionalText,
  service_tier: optionalText,
  error: z.object({ message: optionalText }).catch({}),
  incomplete_details: z.object({ reason: optionalText }).catch({}),
  output: z.array(z.object({ type: z.string(), content: partsSchema, summary: partsSchema })),
  usage: z
    .object({
      input_tokens: z.number().positive(),
      output_tokens: z.number().nonnegative(),
      input_tokens_details: z
        .object({ cached_tokens: optionalCount, cache_write_tokens: optionalCount })
        .catch({}),
      output_tokens_details: z.object({ reasoning_tokens: optionalCount }).catch({}),
    })
    .nullable()
    .catch(null),
});

const lastEventSchema = z.object({
  type: z.enum(['response.completed', 'response.incomplete', 'response.failed']),
  response: z.looseObject({}),
});

/**
 * Chat Completions, and OpenAI's Responses API for the models that answer only there. With
 * `knownByName` false, a model goes there only once the server has said so.
 */
export function chatOrResponses(dialect: Dialect, { knownByName = true } = {}): Protocol {
  const chat = chatCompletions(dialect);
  return {
    ...chat,
    workarounds: ['responses-api', ...chat.workarounds],
    request: (model, blocks, workarounds) =>
      workarounds.has('responses-api') || (knownByName && RESPONSES_ONLY.test(model.model))
        ? request(model, blocks, workarounds)
        : chat.request(model, blocks, workarounds),
    readReply: (body, model) =>
      isJsonObject(body) && 'output' in body && !('choices' in body)
        ? readReply(body)
        : chat.readReply(body, model),
    joinStream(stream) {
      const ours = stream.events.filter(
        (event) => isJsonObject(event) && String(event.type).startsWith('response.'),
      );
      // The last event holds the whole response.
      return ours.length
        ? (lastEventSchema.safeParse(ours.at(-1)).data?.response ?? null)
        : chat.joinStream(stream);
    },
  };
}

function request(
  model: ModelSettings,
  blocks: Block[],
  workarounds: ReadonlySet<Workaround>,
): WireRequest {
  const marks = CACHES_AT_BREAKPOINTS.test(model.model) && !workarounds.has('no-cache-marks');
  const content = joinText(blocks, marks).map((block) => ({
    ...contentPart(block),
    ...(marks && breakpoint(block)),
  }));
  const body = {
    model: model.model,
    input: [{ role: 'user', content }],
    max_output_tokens: Math.max(LEAST_OUTPUT_TOKENS, model.maxTokens),
    temperature: model.temperature ?? undefined,
    reasoning: model.reasoning ? { effort: model.reasoning } : undefined,
    // Here the default is to keep everything.
    store: workarounds.has('no-store-field') ? undefined : false,
    service_tier: model.tier,
    stream: !workarounds.has('no-stream') || workarounds.has('bare-stream'),
    ...(marks && breakpointOptions(blocks)),
  };
  return { path: '/responses', body, notes: [] };
}

function contentPart(block: Block): object {
  if (block.kind === 'text') return { type: 'input_text', text: block.text };
  if (block.kind === 'media') throw new Error('The Responses API takes neither audio nor video.');
  return {
    type: 'input_image',
    image_url: `data:image/jpeg;base64,${block.base64}`,
    detail: 'auto',
  };
}

function readReply(body: unknown): Reading | null {
  const reply = responseSchema.safeParse(body).data;
  if (!reply) return null;
  const { status = 'completed', output, usage, incomplete_details: incomplete } = reply;
  const filtered = incomplete.reason === 'content_filter';
  const cutOff = incomplete.reason === 'max_output_tokens';
  if (status !== 'completed' && !filtered && !cutOff) {
    return { kind: 'aborted', reason: reply.error.message ?? incomplete.reason ?? status };
  }
  const parts = output.flatMap(({ type, content }) => (type === 'message' ? content : []));
  const text = parts.map((part) => part.text).join('');
  const refusal = parts.map((part) => part.refusal).join('');
  const thoughts = output.filter(({ type }) => type === 'reasoning');
  const reasoning = thoughts.flatMap(({ content, summary }) =>
    content.length ? content : summary,
  );
  const finish = refusal || filtered ? 'refused' : cutOff ? 'truncated' : 'complete';
  return {
    kind: 'reply',
    ...written(text || refusal, reasoning.map((part) => part.text).join(''), finish),
    finish,
    usage: usage && {
      inputTokens: usage.input_tokens,
      outputTokens: usage.output_tokens,
      cachedInputTokens: usage.input_tokens_details.cached_tokens,
      cacheWriteTokens: usage.input_tokens_details.cache_write_tokens,
      reasoningTokens: usage.output_tokens_details.reasoning_tokens,
    },
    servedModel: reply.model,
    reasoned: thoughts.length > 0,
    refusalReason: filtered ? incomplete.reason : undefined,
    tier: reply.service_tier,
  };
}
