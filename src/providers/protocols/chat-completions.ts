import { z } from 'zod';
import type { ModelSettings, ReasoningLevel, Usage } from '../types';
import {
  breakpoint,
  breakpointOptions,
  cacheMark,
  CACHES_AT_BREAKPOINTS,
  joinText,
} from './blocks';
import { readListedModels } from './listed-models';
import { optionalCount, optionalText, written } from './reply-fields';
import type { Block, EventStream, Protocol, Reading, Workaround } from './types';

/** Where a provider departs from what most servers take. */
export interface Dialect extends Pick<Protocol, 'separateThinkingTokens'> {
  /** Most servers may ignore the newer name in silence, which would leave the output unlimited. */
  limitName?: 'max_tokens' | 'max_completion_tokens';
  reasoning?(level: ReasoningLevel, model: ModelSettings): { fields: object; notes?: string[] };
  /** It may keep the frames unless it is told not to. */
  storesRequests?: boolean;
  /** The models whose prompt cache works only where a request marks it. */
  cacheMarksFor?: RegExp;
  audioAsUrl?: boolean;
  /** `usage.cost` is its charge, in dollars. */
  reportsCost?: boolean;
}

const usageSchema = z.object({
  // Some servers fill in zeros when they have not counted.
  prompt_tokens: z.number().positive(),
  completion_tokens: z.number().nonnegative(),
  total_tokens: optionalCount,
  prompt_tokens_details: z
    .object({
      cached_tokens: optionalCount,
      cache_write_tokens: optionalCount,
      audio_tokens: optionalCount,
    })
    .catch({}),
  completion_tokens_details: z.object({ reasoning_tokens: optionalCount }).catch({}),
  /** Moonshot's place for it. */
  cached_tokens: optionalCount,
  /** OpenRouter's charge, which is only its fee when the account brings its own key. */
  cost: optionalCount,
  is_byok: z.boolean().catch(false),
  cost_details: z.object({ upstream_inference_cost: optionalCount }).catch({}),
});

/** Reasoning comes as a string, or as a list of pieces. */
const thoughts = z
  .union([
    z.string(),
    z
      .array(z.object({ text: optionalText }))
      .transform((all) => all.map(({ text }) => text).join('')),
  ])
  .catch('');

const partSchema = z.object({
  type: optionalText,
  text: optionalText,
  refusal: optionalText,
  thinking: thoughts,
});

const choiceSchema = z.object({
  finish_reason: optionalText,
  error: z.object({ message: optionalText }).nullable().catch(null),
  message: z
    .object({
      content: z.union([z.string(), z.array(partSchema)]).nullish(),
      refusal: optionalText,
      reasoning_content: thoughts,
      reasoning: thoughts,
      reasoning_text: thoughts,
      reasoning_details: thoughts,
      thinking: thoughts,
    })
    .nullish(),
});

const replySchema = z.object({
  model: optionalText,
  service_tier: optionalText,
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: usageSchema.nullable().catch(null),
});

const chunkSchema = z.object({
  model: optionalText,
  service_tier: optionalText,
  usage: z.unknown().optional(),
  choices: z
    .array(
      choiceSchema.extend({
        delta: choiceSchema.shape.message,
        /** Moonshot's place for it. */
        usage: z.unknown().optional(),
      }),
    )
    .nullish(),
});

const CUT_OFF = /^(length|max_tokens|model_length)$/i;
const FILTERED = /^(content_filter|sensitive|refusal|safety)$/i;
const ABORTED = /error|^abort|insufficient_system_resource/i;

export const chatCompletions = (dialect: Dialect = {}): Protocol => ({
  name: 'chat-completions',
  versionPath: '/v1',
  headers: () => ({}),
  keyHeaders: (secret) => ({ authorization: `Bearer ${secret}` }),
  workarounds: [
    'no-stream',
    'bare-stream',
    'no-temperature',
    'other-limit-name',
    'low-reasoning',
    'no-reasoning',
    'no-thinking-budget',
    'no-store-field',
    'no-cache-marks',
  ],

  request(model, blocks, workarounds) {
    const newName =
      (dialect.limitName === 'max_completion_tokens') !== workarounds.has('other-limit-name');
    const { fields, notes = [] } = reasoningFields(dialect, model, workarounds);
    const marks = workarounds.has('no-cache-marks') ? undefined : marksFor(dialect, model);
    const streams = !workarounds.has('no-stream');
    const body = {
      model: model.model,
      messages: [{ role: 'user', content: content(dialect, blocks, marks) }],
      [newName ? 'max_completion_tokens' : 'max_tokens']: model.maxTokens,
      temperature: model.temperature ?? undefined,
      store: dialect.storesRequests && !workarounds.has('no-store-field') ? false : undefined,
      service_tier: model.tier,
      stream: streams || workarounds.has('bare-stream') || undefined,
      stream_options: streams ? { include_usage: true } : undefined,
      ...(marks === 'breakpoints' && breakpointOptions(blocks)),
      ...fields,
    };
    return { path: '/chat/completions', body, notes };
  },

  readReply: (body, model) => readReply(dialect, body, model),
  joinStream,
  separateThinkingTokens: dialect.separateThinkingTokens,
  modelsPath: '/models',
  readModels: (body) => readListedModels(body, { withPrices: dialect.reportsCost }),
});

type Marks = 'breakpoints' | 'cache-control' | undefined;

function marksFor({ cacheMarksFor }: Dialect, { model }: ModelSettings): Marks {
  if (CACHES_AT_BREAKPOINTS.test(model)) return 'breakpoints';
  return cacheMarksFor?.test(model) ? 'cache-control' : undefined;
}

function content(dialect: Dialect, blocks: Block[], marks: Marks): string | object[] {
  const laidOut = marks === 'cache-control' ? blocks : joinText(blocks, !!marks);
  // Text-only servers take a string and nothing else.
  if (laidOut.length === 1 && laidOut[0]?.kind === 'text') return laidOut[0].text;
  return laidOut.map((block) => ({
    ...contentPart(dialect, block),
    ...(marks === 'breakpoints' && breakpoint(block)),
    cache_control: marks === 'cache-control' ? cacheMark(block) : undefined,
  }));
}

function contentPart(dialect: Dialect, block: Block): object {
  if (block.kind === 'text') return { type: 'text', text: block.text };
  if (block.kind === 'image') {
    return { type: 'image_url', image_url: { url: `data:image/jpeg;base64,${block.base64}` } };
  }
  if (block.mimeType !== 'audio/wav') {
    const url = `data:${block.mimeType};base64,${block.base64}`;
    return { type: 'video_url', video_url: { url } };
  }
  const data = dialect.audioAsUrl ? `data:;base64,${block.base64}` : block.base64;
  return { type: 'input_audio', input_audio: { data, format: 'wav' } };
}

function reasoningFields(
  dialect: Dialect,
  model: ModelSettings,
  workarounds: ReadonlySet<Workaround>,
): { fields: object; notes?: string[] } {
  const level = model.reasoning;
  if (level) return dialect.reasoning?.(level, model) ?? { fields: { reasoning_effort: level } };
  // A budget alone leaves it to the model whether to think.
  const tokens = !workarounds.has('no-thinking-budget') && dialect.separateThinkingTokens?.(model);
  return { fields: { thinking_budget: tokens || undefined } };
}

function readMessage(message: z.infer<typeof choiceSchema>['message']): {
  text: string;
  refusal: string;
  reasoning: string;
  hasThoughts: boolean;
} {
  const given = message?.content ?? [];
  const parts: Partial<z.infer<typeof partSchema>>[] =
    typeof given === 'string' ? [{ text: given }] : given;
  const isThought = ({ type = '' }: { type?: string }): boolean => /think|reason/.test(type);
  return {
    text: parts.map((part) => (isThought(part) ? '' : (part.text ?? ''))).join(''),
    refusal: message?.refusal || parts.find((part) => part.refusal)?.refusal || '',
    reasoning:
      message?.reasoning_content ||
      message?.reasoning ||
      message?.reasoning_text ||
      message?.reasoning_details ||
      message?.thinking ||
      parts
        .filter(isThought)
        .map((part) => part.thinking || part.text)
        .join(''),
    hasThoughts: parts.some(isThought),
  };
}

function joinStream({ events, isDone }: EventStream): object | null {
  const chunks = z.array(chunkSchema).safeParse(events).data;
  if (!chunks) return null;
  const choices = chunks.flatMap(({ choices }) => choices?.[0] ?? []);
  const end = choices.findLast(({ finish_reason, error }) => finish_reason || error);
  if (!end && !isDone) return null;
  // Some servers repeat the whole message at the end, and some send nothing else.
  const deltas = choices.flatMap(({ delta }) => delta ?? []);
  const pieces = (deltas.length ? deltas : [choices.at(-1)?.message]).map(readMessage);
  const joined = (name: 'text' | 'refusal' | 'reasoning'): string =>
    pieces.map((piece) => piece[name]).join('');
  const message = {
    content: joined('text'),
    refusal: joined('refusal'),
    reasoning: joined('reasoning'),
  };
  return {
    model: chunks.findLast(({ model }) => model)?.model,
    service_tier: chunks.findLast(({ service_tier }) => service_tier)?.service_tier,
    choices: [{ ...end, message }],
    usage: [...choices, ...chunks].findLast(({ usage }) => usage)?.usage,
  };
}

function readReply(dialect: Dialect, body: unknown, model: ModelSettings): Reading | null {
  const reply = replySchema.safeParse(body).data;
  if (!reply) return null;
  const { usage } = reply;
  const { message, error, finish_reason: reason = '' } = reply.choices[0];
  if (error || ABORTED.test(reason)) return { kind: 'aborted', reason: error?.message ?? reason };

  const { text, refusal, reasoning, hasThoughts } = readMessage(message);
  const filtered = FILTERED.test(reason);
  if (!message && !filtered) return null;
  // Without a reason, only the count of tokens shows that reasoning was not cut off.
  if (!text && !refusal && !reason && !(reasoning && usage)) {
    return { kind: 'aborted', reason: 'no text and no reason' };
  }

  // Some servers say "stop" even when they ran into the limit.
  const counts = usage ? [usage.completion_tokens, readUsage(usage).outputTokens] : [];
  const cutOff = CUT_OFF.test(reason) || counts.includes(model.maxTokens);
  const finish = refusal || filtered ? 'refused' : cutOff ? 'truncated' : 'complete';
  return {
    kind: 'reply',
    ...written(text || refusal || '', reasoning, finish),
    finish,
    usage: usage && readUsage(usage),
    servedModel: reply.model,
    reasoned: !!reasoning.trim() || hasThoughts,
    refusalReason: filtered ? reason : undefined,
    [dialect.reportsCost ? 'chargedUsd' : 'claimedUsd']: usage ? reportedUsd(usage) : undefined,
    tier: reply.service_tier,
  };
}

function reportedUsd(usage: z.infer<typeof usageSchema>): number | undefined {
  if (!usage.is_byok) return usage.cost;
  const upstreamUsd = usage.cost_details.upstream_inference_cost;
  return upstreamUsd === undefined ? undefined : upstreamUsd + (usage.cost ?? 0);
}

function readUsage(usage: z.infer<typeof usageSchema>): Usage {
  return {
    inputTokens: usage.prompt_tokens,
    // Some servers count reasoning in the total alone.
    outputTokens: Math.max(
      usage.completion_tokens,
      (usage.total_tokens ?? 0) - usage.prompt_tokens,
    ),
    cachedInputTokens: usage.prompt_tokens_details.cached_tokens ?? usage.cached_tokens,
    cacheWriteTokens: usage.prompt_tokens_details.cache_write_tokens,
    reasoningTokens: usage.completion_tokens_details.reasoning_tokens,
    audioInputTokens: usage.prompt_tokens_details.audio_tokens || undefined,
  };
}
