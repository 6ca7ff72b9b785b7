import type { Activation, EncoderShape } from '../encoder/plan';

/** Every number here that is a place counts bytes. */
export const FLOAT_BYTES = 4;

/** The memory starts with this many bytes that stay zero, for a product with no bias. */
export const ZEROS = { address: 0, bytes: 64 };

/** Where in a thread's workspace a layer's output lies. */
export interface Rows {
  offset: number;
  width: number;
  /** One row for each sequence, and not for each token. */
  firstOnly: boolean;
}

/** A layer whose weights are in the memory, at these addresses. */
export type Instruction = { input: Rows; output: Rows } & (
  | { kind: 'dense'; panels: number; bias?: number; activation?: Activation; plus?: Rows }
  | { kind: 'norm'; scale: number; bias: number }
  | { kind: 'attention'; keys: Rows; values: Rows }
  | { kind: 'positions'; table: number }
  | { kind: 'firstToken' }
);

/** An encoder that is ready to run. It can be sent to a worker if its memory is shared. */
export interface Program {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  shape: EncoderShape;
  input: Rows;
  instructions: Instruction[];
  output: Rows;
  /** The address of each thread's workspace. */
  workspaces: number[];
  /** How many tokens a workspace holds. */
  capacity: number;
  /** Offsets of the room for one head's packed keys or values, and for its scores. */
  head: { panels: number; scores: number };
}

/** What the module exports. */
export interface Kernels extends Record<Activation, (row: number, size: number) => void> {
  multiply(
    rows: number,
    left: number,
    leftStride: number,
    panel: number,
    depthBytes: number,
    bias: number,
    out: number,
    outStride: number,
  ): void;
  add(a: number, b: number, out: number, size: number): void;
  softmax(row: number, size: number, scale: number): void;
  norm(row: number, scale: number, bias: number, out: number, size: number, epsilon: number): void;
}
