import type { Graph, Value } from '../onnx/graph';
import { MASKED } from '../onnx/layers';
import type { FloatTensor } from '../safetensors';

const inputName = (index: number): string => `past-${index}`;

/** A decoder's cache while its graph is built: earlier tokens come in, and only new ones go out. */
export class CachePorts {
  readonly #fresh: Value[] = [];

  constructor(
    private readonly graph: Graph,
    private readonly width: number,
  ) {}

  /** Puts the earlier tokens' keys or values before those of the new tokens. */
  afterPast(fresh: Value): Value {
    const past = this.graph.input(inputName(this.#fresh.length), [1, 'past', this.width]);
    this.#fresh.push(fresh);
    return this.graph.apply('Concat', [past, fresh], { axis: 1 });
  }

  /** One tensor for all the layers, since each output of a GPU costs a wait. */
  output(): Value {
    return this.graph.apply('Concat', this.#fresh, { axis: 0 });
  }

  newCache(capacityTokens: number): KeyValueCache {
    return new KeyValueCache(this.#fresh.length, this.width, capacityTokens);
  }
}

/** The keys and values of one text so far. It lives outside the runtime, so it suits any device. */
export class KeyValueCache {
  tokens = 0;
  readonly #tensors: Float32Array<ArrayBuffer>[];

  constructor(
    count: number,
    private readonly width: number,
    capacityTokens: number,
  ) {
    this.#tensors = Array.from({ length: count }, () => new Float32Array(capacityTokens * width));
  }

  /** Takes what a run gave for `CachePorts.output`. */
  append(fresh: Float32Array): void {
    const length = fresh.length / this.#tensors.length;
    this.#tensors.forEach((tensor, at) =>
      tensor.set(fresh.subarray(at * length, (at + 1) * length), this.tokens * this.width),
    );
    this.tokens += length / this.width;
  }

  /** The past, and a `mask` that hides from each new token those after it, `repeats` times over. */
  inputsFor(newTokens: number, repeats = 1): Record<string, FloatTensor> {
    const { tokens, width } = this;
    const [rows, columns] = [newTokens * repeats, tokens + newTokens];
    const mask = new Float32Array(rows * columns);
    for (let row = 0; row < rows; row++) {
      mask.fill(MASKED, row * columns + tokens + (row % newTokens) + 1, (row + 1) * columns);
    }
    const past = this.#tensors.map((tensor, at) => [
      inputName(at),
      { shape: [1, tokens, width], data: tensor.subarray(0, tokens * width) },
    ]);
    return { ...Object.fromEntries(past), mask: { shape: [1, 1, rows, columns], data: mask } };
  }
}
