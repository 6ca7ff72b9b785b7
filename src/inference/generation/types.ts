import type { KnownLogits } from '../logits';
import type { HubModel } from '../manifest';

interface Tower {
  layers: number;
  headSize: number;
  normEpsilon: number;
}

/** A vision-language model of `models/generation.json`. */
export interface ChatModel extends HubModel {
  use: 'chat';
  /** What sets it apart from the others, for someone who is choosing. */
  summary: string;
  network: {
    vision: Tower & { sidePixels: number; patchPixels: number; blockPatches: number };
    text: Tower & { keyHeads: number; ropeBase: number; maxTokens: number };
  };
  selfCheck: KnownLogits;
}

export type Content =
  { kind: 'text'; text: string } | { kind: 'frame'; jpeg: Uint8Array<ArrayBuffer> };

/** One message from the user. */
export interface Turn {
  content: Content[];
  maxTokens: number;
}

export interface Generated {
  kind: 'generated';
  text: string;
  /** With the token that ends the reply, if it was reached. */
  tokens: number[];
  truncated: boolean;
  promptTokens: number;
  /** Of the prompt's tokens, those that an earlier turn had already worked through. */
  reusedTokens: number;
}

/** A turn that the model cannot take is an outcome, so that it does not cost the loaded model. */
export type Generation = Generated | { kind: 'unfit'; message: string };

export type TurnProgress =
  | { kind: 'looking'; frame: number; frames: number }
  | { kind: 'reading' }
  | { kind: 'writing'; tokens: number };
