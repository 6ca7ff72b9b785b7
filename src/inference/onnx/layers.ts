import type { Precision } from '../manifest';
import type { FloatTensor, ReadTensor } from '../safetensors';
import { Graph, type Value } from './graph';
import { QUANTISED_BLOCK, quantised, transposed } from './matrices';

/** Adds the layers of a transformer to a graph, reading each one's weights by its PyTorch name. */
export class Layers {
  readonly graph = new Graph();

  constructor(
    private read: ReadTensor,
    private network: { headSize: number; normEpsilon: number },
    private precision: Precision,
  ) {}

  add(a: Value, b: Value): Value {
    return this.graph.apply('Add', [a, b]);
  }

  async norm(input: Value, name: string): Promise<Value> {
    const scale = this.graph.weight(await this.read(`${name}.weight`));
    const bias = this.graph.weight(await this.read(`${name}.bias`));
    const epsilon = { float: this.network.normEpsilon };
    return this.graph.apply('LayerNormalization', [input, scale, bias], { epsilon });
  }

  async linear(input: Value, name: string): Promise<Value> {
    return this.affine(input, await this.read(`${name}.weight`), await this.read(`${name}.bias`));
  }

  affine(input: Value, weight: FloatTensor, bias: FloatTensor): Value {
    return this.add(this.multiply(input, weight), this.graph.weight(bias));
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

  /** `mask` is added to the attention scores. */
  attention([query, key, value]: Value[], width: number, mask?: Value): Value {
    const { graph } = this;
    const { headSize } = this.network;
    // A 0 keeps that dimension of the input.
    const perHead = graph.integers([0, 0, width / headSize, headSize]);
    const heads = (input: Value, perm: number[]): Value =>
      graph.apply('Transpose', [graph.apply('Reshape', [input, perHead])], { perm });

    const scaled = graph.apply('Mul', [query!, graph.scalar(headSize ** -0.5)]);
    const scores = graph.apply('MatMul', [heads(scaled, [0, 2, 1, 3]), heads(key!, [0, 2, 3, 1])]);
    const shares = graph.apply('Softmax', [mask ? this.add(scores, mask) : scores]);
    const mixed = graph.apply('MatMul', [shares, heads(value!, [0, 2, 1, 3])]);
    const perToken = graph.apply('Transpose', [mixed], { perm: [0, 2, 1, 3] });
    return graph.apply('Reshape', [perToken, graph.integers([0, 0, width])]);
  }
}
