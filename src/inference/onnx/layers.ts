import type { Precision } from '../manifest';
import type { ReadTensor } from '../safetensors';
import type { Value } from './graph';
import { Operators, type Network } from './operators';

/** Adds the layers of a transformer to a graph, reading each one's weights by its PyTorch name. */
export class Layers extends Operators {
  constructor(
    private read: ReadTensor,
    network: Network,
    precision: Precision,
  ) {
    super(network, precision);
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
}
