import type { Sequence } from '../encoder/plan';
import { inWholePanels, packPanels, PANEL_COLUMNS, rowsPerBlock } from './multiply';
import {
  FLOAT_BYTES,
  ZEROS,
  type Instruction,
  type Kernels,
  type Program,
  type Rows,
} from './program';

type Of<Kind extends Instruction['kind']> = Extract<Instruction, { kind: Kind }>;

/** Rows in the memory: the first one's address, and the bytes from one to the next. */
interface Strided {
  address: number;
  stride: number;
}

/** Runs the sequences in one thread's workspace, end to end with no padding. */
export function runProgram(program: Program, thread: number, sequences: Sequence[]): Sequence[] {
  const instance = new WebAssembly.Instance(program.module, { env: { memory: program.memory } });
  const kernels = instance.exports as unknown as Kernels;
  return inLoads(sequences, program.capacity * program.input.width).flatMap((load) =>
    new Pass(program, kernels, program.workspaces[thread]!, load).run(),
  );
}

function inLoads(sequences: Sequence[], maxFloats: number): Sequence[][] {
  const loads: Sequence[][] = [];
  let room = 0;
  for (const sequence of sequences) {
    if (sequence.length > maxFloats) throw new Error('a sequence is too long for the model');
    if (sequence.length > room) {
      loads.push([]);
      room = maxFloats;
    }
    loads.at(-1)!.push(sequence);
    room -= sequence.length;
  }
  return loads;
}

/** As many sequences as a workspace holds, on their way through every layer. */
class Pass {
  readonly #floats: Float32Array;
  /** The row at which each sequence starts, and then the number of rows. */
  readonly #starts = [0];

  constructor(
    private program: Program,
    private kernels: Kernels,
    private workspace: number,
    private sequences: Sequence[],
  ) {
    this.#floats = new Float32Array(program.memory.buffer);
    for (const { length } of sequences) {
      this.#starts.push(this.#starts.at(-1)! + length / program.input.width);
    }
  }

  run(): Sequence[] {
    const { input, instructions, output } = this.program;
    this.sequences.forEach((sequence, at) => this.#view(input, at).set(sequence));
    for (const instruction of instructions) this.#execute(instruction);
    return this.sequences.map((_, at) => this.#view(output, at).slice());
  }

  #execute(instruction: Instruction): void {
    const { input, output } = instruction;
    switch (instruction.kind) {
      case 'dense':
        return this.#dense(instruction);
      case 'norm':
        return this.#norm(instruction);
      case 'attention':
        return this.sequences.forEach((_, at) => this.#attend(instruction, at));
      case 'positions':
        return this.sequences.forEach((_, at) => {
          const { address, stride, count } = this.#locate(input, at);
          const out = this.#locate(output, at).address;
          this.kernels.add(address, instruction.table, out, count * stride);
        });
      case 'firstToken':
        return this.sequences.forEach((_, at) =>
          this.#view(output, at).set(this.#view(input, at).subarray(0, input.width)),
        );
    }
  }

  #dense({ input, output, panels, bias, activation, plus }: Of<'dense'>): void {
    const out = this.#locate(output);
    const size = { rows: out.count, depth: input.width, columns: output.width };
    this.#multiply(size, this.#locate(input), panels, out, bias);
    const bytes = out.count * out.stride;
    if (activation) this.kernels[activation](out.address, bytes);
    if (plus) this.kernels.add(out.address, this.#locate(plus).address, out.address, bytes);
  }

  #norm({ input, output, scale, bias }: Of<'norm'>): void {
    const { address, stride, count } = this.#locate(input);
    const out = this.#locate(output).address;
    const { normEpsilon } = this.program.shape;
    for (let offset = 0; offset < count * stride; offset += stride) {
      this.kernels.norm(address + offset, scale, bias, out + offset, stride, normEpsilon);
    }
  }

  #attend({ input, keys, values, output }: Of<'attention'>, sequence: number): void {
    const { shape, head } = this.program;
    const { headSize } = shape;
    const { width } = input;
    const data = this.#floats;
    const rows = this.#locate(input, sequence).count;
    const tokens = this.#locate(keys, sequence).count;
    const panels = this.workspace + head.panels;
    const stride = inWholePanels(tokens) * FLOAT_BYTES;
    const scores = { address: this.workspace + head.scores, stride };

    for (let column = 0; column < width; column += headSize) {
      const headOf = (source: Rows): Strided => {
        const { address, stride } = this.#locate(source, sequence);
        return { address: address + column * FLOAT_BYTES, stride };
      };
      const pack = (source: Rows, rows: number, columns: number, steps: [number, number]): void => {
        const [rowStep, columnStep] = steps;
        const start = headOf(source).address / FLOAT_BYTES;
        packPanels({ data, start, rowStep, columnStep, rows, columns }, data, panels / FLOAT_BYTES);
      };

      pack(keys, headSize, tokens, [1, width]);
      this.#multiply({ rows, depth: headSize, columns: tokens }, headOf(input), panels, scores);
      for (let row = 0; row < rows; row++) {
        const address = scores.address + row * stride;
        const seen = shape.sequences === 'causal' ? row + 1 : tokens;
        data.fill(-Infinity, address / FLOAT_BYTES + seen, (address + stride) / FLOAT_BYTES);
        this.kernels.softmax(address, stride, headSize ** -0.5);
      }
      pack(values, tokens, headSize, [width, 1]);
      this.#multiply({ rows, depth: tokens, columns: headSize }, scores, panels, headOf(output));
    }
  }

  #multiply(
    { rows, depth, columns }: { rows: number; depth: number; columns: number },
    left: Strided,
    panels: number,
    out: Strided,
    bias?: number,
  ): void {
    const step = rowsPerBlock(depth * FLOAT_BYTES);
    for (let row = 0; row < rows; row += step) {
      for (let column = 0; column < columns; column += PANEL_COLUMNS) {
        const offset = column * FLOAT_BYTES;
        this.kernels.multiply(
          Math.min(step, rows - row),
          left.address + row * left.stride,
          left.stride,
          panels + offset * depth,
          depth * FLOAT_BYTES,
          bias === undefined ? ZEROS.address : bias + offset,
          out.address + row * out.stride + offset,
          out.stride,
        );
      }
    }
  }

  /** The rows of one sequence, or of all. */
  #locate({ offset, width, firstOnly }: Rows, sequence?: number): Strided & { count: number } {
    const startOf = (index: number): number => (firstOnly ? index : this.#starts[index]!);
    const first = startOf(sequence ?? 0);
    const end = startOf(sequence === undefined ? this.sequences.length : sequence + 1);
    const stride = width * FLOAT_BYTES;
    return { address: this.workspace + offset + first * stride, stride, count: end - first };
  }

  #view(rows: Rows, sequence: number): Float32Array {
    const { address, count } = this.#locate(rows, sequence);
    return new Float32Array(this.#floats.buffer, address, count * rows.width);
  }
}
