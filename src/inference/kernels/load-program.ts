import assemble from 'watr/compile';
import type { EncoderPlan, Layer, States, Weights } from '../encoder/plan';
import { inWholePanels, multiplyKernel, packPanels } from './multiply';
import { FLOAT_BYTES, ZEROS, type Instruction, type Program, type Rows } from './program';
import { rowKernels } from './rows';
import { expanded, FUSED, UNFUSED } from './wat';

const PAGE_BYTES = 65_536;
const CACHE_LINE_BYTES = 64;
/** Enough tokens at a time that fetching the weights takes little beside multiplying by them. */
const MIN_CAPACITY = 256;

const wholeLines = (floats: number): number =>
  Math.ceil((floats * FLOAT_BYTES) / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;

/** Reads the weights into a new memory, a layer at a time, and lays out a workspace per thread. */
export async function loadProgram(
  { shape, layers }: EncoderPlan,
  threads: number,
): Promise<Program> {
  const shared = threads > 1;
  const heap = new Heap(new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared }));
  const workspace = new Workspace(Math.max(MIN_CAPACITY, shape.maxTokens));
  const lastReader = new Map(
    layers.flatMap((layer, at) => readBy(layer).map((read) => [read, at])),
  );

  const states = [workspace.take(shape.inputWidth, false)];
  const instructions: Instruction[] = [];
  for (const [at, layer] of layers.entries()) {
    const instruction = await place(layer, states, heap, workspace);
    instructions.push(instruction);
    states.push(instruction.output);
    for (const read of new Set(readBy(layer))) {
      if (lastReader.get(read) === at) workspace.free(states[read]!);
    }
  }

  const longest = inWholePanels(shape.maxTokens);
  const head = {
    panels: workspace.reserve(longest * shape.headSize),
    scores: workspace.reserve(longest * longest),
  };
  return {
    module: await compileKernels(shared),
    memory: heap.memory,
    shape,
    input: states[0]!,
    instructions,
    output: states.at(-1)!,
    workspaces: Array.from({ length: threads }, () => heap.reserve(workspace.bytes / FLOAT_BYTES)),
    capacity: workspace.capacity,
    head,
  };
}

/** All that 32-bit addresses reach, in pages of 64 KiB. */
const MAX_PAGES = 65_536;

/** Takes the first form that the browser accepts. Fusing needs relaxed SIMD, which Safari lacks. */
function compileKernels(shared: boolean): Promise<WebAssembly.Module> {
  const binaries: Uint8Array<ArrayBuffer>[] = [FUSED, UNFUSED].map((madd) =>
    assemble(
      expanded(`(module
        (import "env" "memory" (memory 0 ${MAX_PAGES} ${shared ? 'shared' : ''}))
        ${multiplyKernel(madd)}
        ${rowKernels(madd)})`),
    ),
  );
  return WebAssembly.compile(
    binaries.find((binary) => WebAssembly.validate(binary)) ?? binaries.at(-1)!,
  );
}

function readBy(layer: Layer): States[] {
  if (layer.kind === 'attention') return [layer.input, layer.keys, layer.values];
  const hasPlus = layer.kind === 'dense' && layer.plus !== undefined;
  return hasPlus ? [layer.input, layer.plus!] : [layer.input];
}

async function place(
  layer: Layer,
  states: Rows[],
  heap: Heap,
  workspace: Workspace,
): Promise<Instruction> {
  const input = states[layer.input]!;
  const ends = (
    width = input.width,
    firstOnly = input.firstOnly,
  ): Record<'input' | 'output', Rows> => ({ input, output: workspace.take(width, firstOnly) });
  const { kind } = layer;
  switch (kind) {
    case 'dense': {
      const { shape, data } = await layer.weight();
      const [rows, columns] = [input.width, shape[0]!];
      const panels = heap.reserve(rows * inWholePanels(columns));
      const matrix = { data, start: 0, rowStep: 1, columnStep: rows, rows, columns };
      packPanels(matrix, heap.floats(), panels / FLOAT_BYTES);
      const bias = layer.bias && (await heap.copy(layer.bias));
      const plus = layer.plus === undefined ? undefined : states[layer.plus];
      return { kind, panels, bias, activation: layer.activation, plus, ...ends(columns) };
    }
    case 'norm': {
      const [scale, bias] = [await heap.copy(layer.scale), await heap.copy(layer.bias)];
      return { kind, scale, bias, ...ends() };
    }
    case 'attention':
      return { kind, keys: states[layer.keys]!, values: states[layer.values]!, ...ends() };
    case 'positions':
      return { kind, table: await heap.copy(layer.table), ...ends() };
    case 'firstToken':
      return { kind, ...ends(input.width, true) };
  }
}

/** Hands out a memory's addresses, and grows it to hold them. */
class Heap {
  #usedBytes = ZEROS.bytes;

  constructor(readonly memory: WebAssembly.Memory) {}

  /** Growing the memory ends earlier views of it. */
  floats(): Float32Array {
    return new Float32Array(this.memory.buffer);
  }

  reserve(floats: number): number {
    const address = this.#usedBytes;
    this.#usedBytes += wholeLines(floats);
    const missingBytes = this.#usedBytes - this.memory.buffer.byteLength;
    if (missingBytes > 0) this.memory.grow(Math.ceil(missingBytes / PAGE_BYTES));
    return address;
  }

  async copy(weights: Weights): Promise<number> {
    const { data } = await weights();
    const address = this.reserve(data.length);
    this.floats().set(data, address / FLOAT_BYTES);
    return address;
  }
}

/** Hands out a workspace's offsets. Rows that no later layer reads give way to others. */
class Workspace {
  bytes = 0;
  #unused: Rows[] = [];

  constructor(readonly capacity: number) {}

  reserve(floats: number): number {
    const offset = this.bytes;
    this.bytes += wholeLines(floats);
    return offset;
  }

  take(width: number, firstOnly: boolean): Rows {
    const at = this.#unused.findIndex((rows) => rows.width === width);
    const offset =
      at < 0 ? this.reserve(this.capacity * width) : this.#unused.splice(at, 1)[0]!.offset;
    return { offset, width, firstOnly };
  }

  free(rows: Rows): void {
    this.#unused.push(rows);
  }
}
