import type { Precision } from '../manifest';
import type { FloatTensor, ReadTensor } from '../safetensors';
import { Graph, type Value } from './graph';
import { quantised, QUANTISED_BLOCK, transposed } from './matrices';

export interface AttentionMemory {
  keys: Value;
  values: Value;
  width: number;
}

/** Low enough that the softmax gives exactly 0, and finite, since shaders need not have infinity. */
export const MASKED = -1e9;

interface Network {
  headSize: number;
  normEpsilon: number;
}

/** Adds the layers of a transformer to a graph. Those with a `name` read PyTorch's weights of that name. */
export class Layers {
  readonly graph = new Graph();

  constructor(
    private read: ReadTensor,
    private network: Network,
    private precision: Precision,
  ) {}

  add(a: Value, b: Value): Value {
    return this.graph.apply('Add', [a, b]);
  }

  normalise(input: Value, scale: FloatTensor, bias: FloatTensor): Value {
    const weights = [scale, bias].map((tensor) => this.graph.weight(tensor));
    const epsilon = { float: this.network.normEpsilon };
    return this.graph.apply('LayerNormalization', [input, ...weights], { epsilon });
  }

  /** `weight` has one row for each output, as in PyTorch. */
  multiply(input: Value, weight: FloatTensor): Value {
    const { graph } = this;
    if (this.precision === 'fp32') {
      return graph.apply('MatMul', [input, graph.weight(transposed(weight))]);
    }
    // Only weights are rounded. Rounding activations would make a score depend on its batch.
    const outputs = weight.shape[0]!;
    const inputs = weight.data.length / outputs;
    const blocks = inputs / QUANTISED_BLOCK;
    const { codes, scales } = quantised(weight.data);
    return graph.applyExtension(
      'MatMulNBits',
      [
        input,
        graph.weight({ shape: [outputs, blocks, QUANTISED_BLOCK], data: codes }),
        graph.weight({ shape: [outputs, blocks], data: scales }),
      ],
      { K: inputs, N: outputs, bits: 8, block_size: QUANTISED_BLOCK },
    );
  }

  async norm(input: Value, name: string): Promise<Value> {
    const scale = await this.read(`${name}.weight`);
    return this.normalise(input, scale, await this.read(`${name}.bias`));
  }

  async linear(input: Value, name: string): Promise<Value> {
    const product = await this.project(input, name);
    return this.add(product, this.graph.weight(await this.read(`${name}.bias`)));
  }

  /** A linear layer with no bias. */
  async project(input: Value, name: string): Promise<Value> {
    return this.multiply(input, await this.read(`${name}.weight`));
  }

  async rootMeanSquareNorm(input: Value, name: string): Promise<Value> {
    const scale = this.graph.weight(await this.read(`${name}.weight`));
    const epsilon = { float: this.network.normEpsilon };
    return this.graph.apply('SimplifiedLayerNormalization', [input, scale], { epsilon });
  }

  /** `mask` is added to the attention scores. */
  attention([query, key, value]: Value[], width: number, mask?: Value): Value {
    return this.attend(query!, this.memory(key!, value!, width), width, mask);
  }

  /** Keys and values of this width, laid out head by head for `attend`. */
  memory(key: Value, value: Value, width: number): AttentionMemory {
    return {
      keys: this.#heads(key, width, [0, 2, 3, 1]),
      values: this.#heads(value, width, [0, 2, 1, 3]),
      width,
    };
  }

  /**
   * Where the memory is narrower than the query, several query heads share each of its heads. They
   * are stacked as rows, so `mask` then needs its rows repeated once for each.
   */
  attend(query: Value, memory: AttentionMemory, width: number, mask?: Value): Value {
    const { graph } = this;
    const { headSize } = this.network;
    const regroup = (input: Value, toWidth: number): Value =>
      memory.width === width ? input : graph.reshape(input, [0, toWidth / headSize, -1, headSize]);

    const scaled = graph.apply('Mul', [query, graph.scalar(headSize ** -0.5)]);
    const queries = regroup(this.#heads(scaled, width, [0, 2, 1, 3]), memory.width);
    const scores = graph.apply('MatMul', [queries, memory.keys]);
    const shares = graph.apply('Softmax', [mask ? this.add(scores, mask) : scores]);
    const mixed = regroup(graph.apply('MatMul', [shares, memory.values]), width);
    return graph.reshape(graph.apply('Transpose', [mixed], { perm: [0, 2, 1, 3] }), [0, 0, width]);
  }

  #heads(input: Value, width: number, perm: number[]): Value {
    const { headSize } = this.network;
    const split = this.graph.reshape(input, [0, 0, width / headSize, headSize]);
    return this.graph.apply('Transpose', [split], { perm });
  }
}
