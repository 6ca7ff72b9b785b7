import type { Frame, FramePlan, MediaFile, MediaPlan } from '../media/types';
import type { Room } from './room';

/** Who is asked, and how. Safe to store and export: it holds no key. */
export interface ModelSettings {
  /** A provider's id, such as `openai` or `compatible`. */
  provider: string;
  model: string;
  baseUrl: string;
  /** Null leaves the provider's default, for models that reject the parameter. */
  temperature: number | null;
  maxTokens: number;
  /** Null leaves the provider's default. */
  reasoning: ReasoningLevel | null;
  extraBody?: ExtraBody;
  /** It decides the price and the wait, and not the reply, so it is in no cache key. */
  tier?: 'standard' | 'flex';
  /** How many tokens Gemini spends on a frame. */
  resolution?: Resolution;
}

export type Resolution = 'low' | 'medium';

/** Fields of the person's own, laid over a request's body. */
export type ExtraBody = Record<string, unknown>;

export type NamedModel = Pick<ModelSettings, 'provider' | 'model'>;

export type Endpoint = Pick<ModelSettings, 'provider' | 'baseUrl'>;

export const REASONING_LEVELS = ['none', 'minimal', 'low', 'medium', 'high'] as const;
export type ReasoningLevel = (typeof REASONING_LEVELS)[number];

export type RequestPart =
  /** `shared` marks text that every question on this video repeats, for the prompt caches. */
  | { kind: 'text'; text: string; shared?: boolean }
  /** `load` is called only when the request has to be sent, and may be called again to retry. */
  | {
      kind: 'frames';
      plan: FramePlan;
      load(): Promise<Frame[]>;
      /** Of another episode than the question's, so left out of the reply's frame times. */
      isContext?: boolean;
      /** Each frame comes after its time. */
      timestamps?: boolean;
    }
  /** A video's sound, or its file. */
  | { kind: 'media'; plan: MediaPlan; load(): Promise<MediaFile> };

export type FramesPart = Extract<RequestPart, { kind: 'frames' }>;

export type MediaPart = Extract<RequestPart, { kind: 'media' }>;

export interface ModelRequest {
  model: ModelSettings;
  parts: RequestPart[];
  trial: number;
}

export interface Usage {
  /** All input, cached or not. */
  inputTokens: number;
  /** All output, reasoning included. */
  outputTokens: number;
  cachedInputTokens?: number;
  cacheWriteTokens?: number;
  reasoningTokens?: number;
  /** The sound among the input that was not cached, and among the input that was. */
  audioInputTokens?: number;
  cachedAudioTokens?: number;
}

export interface Reply {
  /** The visible text. Reasoning that the protocol sends apart is left out, unless it is all. */
  text: string;
  finish: 'complete' | 'truncated' | 'refused';
  usage: Usage | null;
  /** Null when the price or the usage is unknown. */
  costUsd: number | null;
  /** When only the usage is unknown: the most that it can have cost. */
  reservedUsd?: number;
  frameTimesSeconds: number[];
  /** The sound and video files that the request held, if any. */
  media?: MediaPlan[];
  /** What the prompt cache took off the cost. Below 0 for a request that paid to fill it. */
  cacheSavingUsd?: number;
  /** When it was paid for. Work that began later has it for nothing. */
  sentAtMs?: number;
  /** From sending the request to the end of the reply. */
  durationMs?: number;
  /** The model's name as the server reports it. */
  servedModel?: string;
  /** What the reader of a score should know, such as a parameter that the server rejected. */
  notes?: string[];
}

export type AskOutcome =
  /** `key` is the request's cache key. */
  | { kind: 'reply'; reply: Reply; key: string; cached: boolean }
  /** This request got no reply; others may. */
  | { kind: 'failed'; message: string }
  /** Nothing more should be sent, and the question stays unasked. */
  | { kind: 'stopped'; reason: 'fatal' | 'budget' | 'cancelled'; message: string };

export interface AskControl {
  /** Stops anything further from being sent; a request under way finishes and is stored. */
  pause?: AbortSignal;
  /** Also cuts off a request under way. */
  cancel?: AbortSignal;
}

export interface AskContext extends AskControl {
  /** How far a reply of an earlier sitting ran past its output limit. The cap allows for as much. */
  overrunTokens?: number;
  /** Hears how many requests may go at a time, so that the caller can have that many ready. */
  onLimit?(limit: number): void;
}

/** The one way to a paid call. It never rejects. */
export type Ask = (request: ModelRequest, control?: AskContext) => Promise<AskOutcome>;

/** What `ask` needs of a store. A write has reached the disk when its promise resolves. */
export interface ReplyCache {
  get(key: string): Promise<Reply | undefined>;
  put(key: string, reply: Reply): Promise<void>;
  /** Runs `work` while no other tab or process holds the same key. */
  exclusively<T>(key: string, work: () => Promise<T>, signal?: AbortSignal): Promise<T>;
  /** Without it, a write that fails ends the sending instead of waiting for room. */
  room?: Room;
}

/** Attempts that were sent and never settled may have been billed, so each leaves a mark. */
export interface AttemptLog {
  /**
   * Called before an attempt leaves, with the most that it can cost if that is known. Resolves to a
   * function that removes its mark, and is told of the stored reply if there is one.
   */
  open(reservedUsd?: number): Promise<(bought?: { key: string; reply: Reply }) => Promise<void>>;
}

export type AskEvent =
  | {
      kind: 'waiting';
      reason: 'rate-limit' | 'server-error' | 'offline' | 'storage';
      message: string;
    }
  | { kind: 'sent'; concurrency: number };
