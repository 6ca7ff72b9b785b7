import { batchesByLength } from '../batches';
import type { Hardware } from '../hardware';
import type { Precision } from '../manifest';
import type { Graph, Value } from '../onnx/graph';
import { MASKED, Layers } from '../onnx/layers';
import { openSession } from '../runtime';
import type { FloatTensor } from '../safetensors';
import type { Activation, EncoderPlan, Layer, Sequence, SequenceEncoder } from './plan';

const BATCH = { paddedLength: 1024, items: 64 };

interface Built {
  value: Value;
  width: number;
}

/** Builds the plan as an ONNX graph, which takes sequences of like length in padded batches. */
export async function openOnRuntime(
  { shape, layers, read }: EncoderPlan,
  precision: Precision,
  hardware: Hardware,
): Promise<SequenceEncoder> {
  const { inputWidth, maxTokens, sequences: kind } = shape;
  const operators = new Layers(read, shape, precision);
  const { graph } = operators;
  const tokens = kind === 'fixed' ? maxTokens : 'tokens';
  const input = graph.input('states', ['sequences', tokens, inputWidth]);
  const mask = kind === 'fixed' ? undefined : graph.input('mask', MASKS[kind].dimensions);
  const built: Built[] = [{ value: input, width: inputWidth }];
  for (const layer of layers) built.push(await build(layer, built, operators, mask));
  const { value: output, width: outputWidth } = built.at(-1)!;
  const session = await openSession(graph, { output }, hardware);

  async function runBatch(batch: Sequence[]): Promise<Sequence[]> {
    const lengths = batch.map(({ length }) => length / inputWidth);
    const longest = kind === 'fixed' ? maxTokens : paddedLength(hardware, Math.max(...lengths));
    const data = new Float32Array(batch.length * longest * inputWidth);
    batch.forEach((sequence, at) => data.set(sequence, at * longest * inputWidth));
    const { output: result } = await session.run({
      states: { shape: [batch.length, longest, inputWidth], data },
      ...(kind !== 'fixed' && { mask: MASKS[kind].make(lengths, longest) }),
    });
    const rows = result.shape[1]!;
    return lengths.map((length, at) => {
      const [first, end] = [at * rows, at * rows + Math.min(length, rows)];
      return result.data.slice(first * outputWidth, end * outputWidth);
    });
  }

  return {
    outputWidth,
    dispose: session.dispose,
    async run(sequences) {
      const results: Sequence[] = [];
      const lengths = sequences.map(({ length }) => length / inputWidth);
      for (const indexes of batchesByLength(lengths, BATCH)) {
        const outputs = await runBatch(indexes.map((index) => sequences[index]!));
        indexes.forEach((index, at) => (results[index] = outputs[at]!));
      }
      return results;
    },
  };
}

async function build(
  layer: Layer,
  built: Built[],
  operators: Layers,
  mask: Value | undefined,
): Promise<Built> {
  const { graph } = operators;
  const { value: input, width } = built[layer.input]!;
  switch (layer.kind) {
    case 'dense': {
      const weight = await layer.weight();
      let value = operators.multiply(input, weight);
      if (layer.bias) value = operators.add(value, graph.weight(await layer.bias()));
      if (layer.activation) value = ACTIVATIONS[layer.activation](graph, value);
      if (layer.plus !== undefined) value = operators.add(value, built[layer.plus]!.value);
      return { value, width: weight.shape[0]! };
    }
    case 'norm':
      return { value: operators.normalise(input, await layer.scale(), await layer.bias()), width };
    case 'attention': {
      const projections = [input, built[layer.keys]!.value, built[layer.values]!.value];
      return { value: operators.attention(projections, width, mask), width };
    }
    case 'positions':
      return { value: operators.add(input, graph.weight(await layer.table())), width };
    case 'firstToken':
      return { value: graph.slice(input, 1, 0, 1), width };
  }
}

const ACTIVATIONS: Record<Activation, (graph: Graph, input: Value) => Value> = {
  gelu: (graph, input) => graph.apply('Gelu', [input]),
  quickGelu(graph, input) {
    const gate = graph.apply('Sigmoid', [graph.apply('Mul', [input, graph.scalar(1.702)])]);
    return graph.apply('Mul', [input, gate]);
  },
};

/** What to add to the attention scores of sequences of these lengths, padded to `longest`. */
const MASKS = {
  varied: {
    dimensions: ['sequences', 1, 1, 'tokens'],
    make: (lengths: number[], longest: number): FloatTensor => ({
      shape: [lengths.length, 1, 1, longest],
      data: maskedFrom(lengths, longest),
    }),
  },
  // Hiding what follows a token hides the padding too.
  causal: {
    dimensions: [1, 1, 'tokens', 'tokens'],
    make: (_lengths: number[], longest: number): FloatTensor => ({
      shape: [1, 1, longest, longest],
      data: maskedFrom(
        Array.from({ length: longest }, (_, row) => row + 1),
        longest,
      ),
    }),
  },
};

function maskedFrom(firstHidden: number[], width: number): Float32Array<ArrayBuffer> {
  const data = new Float32Array(firstHidden.length * width);
  firstHidden.forEach((first, row) => data.fill(MASKED, row * width + first, (row + 1) * width));
  return data;
}

/** ONNX Runtime's four-wide shaders need a multiple of 4, and it compiles others for 8 or fewer. */
const paddedLength = ({ gpu }: Hardware, tokens: number): number =>
  gpu ? Math.max(12, Math.ceil(tokens / 4) * 4) : tokens;
