import type { FloatTensor, ReadTensor } from '../safetensors';

/** One row for each token: 0 is the input, and n is what the n-th layer gives. */
export type States = number;

/** Read when its layer is built, so that a model's weights are never all held twice. */
export type Weights = () => Promise<FloatTensor>;

/** OpenAI trained CLIP with the quick one, an approximation of the other. */
export type Activation = 'gelu' | 'quickGelu';

export interface Dense {
  /** One row for each output, as in PyTorch. */
  weight: Weights;
  bias?: Weights;
  activation?: Activation;
  /** Added last. */
  plus?: States;
}

export type Layer = { input: States } & (
  | ({ kind: 'dense' } & Dense)
  | { kind: 'norm'; scale: Weights; bias: Weights }
  | { kind: 'attention'; keys: States; values: States }
  | { kind: 'positions'; table: Weights }
  | { kind: 'firstToken' }
);

export interface EncoderShape {
  inputWidth: number;
  headSize: number;
  normEpsilon: number;
  maxTokens: number;
  /** `fixed` sequences all have `maxTokens`. In `causal` ones, a token sees none that follows it. */
  sequences: 'fixed' | 'varied' | 'causal';
}

/** A transformer encoder as a list of layers, which either engine can run. The last is its output. */
export class EncoderPlan {
  readonly input: States = 0;
  readonly layers: Layer[] = [];

  constructor(
    readonly shape: EncoderShape,
    readonly read: ReadTensor,
  ) {}

  weights(name: string): Weights {
    return () => this.read(name);
  }

  dense(input: States, dense: Dense): States {
    return this.layers.push({ kind: 'dense', input, ...dense });
  }

  /** PyTorch's layer of this name. */
  linear(input: States, name: string, after?: Pick<Dense, 'activation' | 'plus'>): States {
    const [weight, bias] = [this.weights(`${name}.weight`), this.weights(`${name}.bias`)];
    return this.dense(input, { weight, bias, ...after });
  }

  norm(input: States, name: string): States {
    const [scale, bias] = [this.weights(`${name}.weight`), this.weights(`${name}.bias`)];
    return this.layers.push({ kind: 'norm', input, scale, bias });
  }

  attention(queries: States, keys: States, values: States): States {
    return this.layers.push({ kind: 'attention', input: queries, keys, values });
  }

  /** Adds the table's n-th row to each sequence's n-th token. Only for `fixed` sequences. */
  positions(input: States, table: Weights): States {
    return this.layers.push({ kind: 'positions', input, table });
  }

  firstToken(input: States): States {
    return this.layers.push({ kind: 'firstToken', input });
  }
}

export type Sequence = Float32Array<ArrayBuffer>;

export interface SequenceEncoder {
  outputWidth: number;
  /** Each sequence is its tokens' rows, one after another. It may be used up by the call. */
  run(sequences: Sequence[]): Promise<Sequence[]>;
  dispose(): Promise<void>;
}
