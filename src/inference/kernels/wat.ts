// Pieces of WebAssembly's text format. In the kernels, `@name` is short for `(local.get $name)`,
// and every address, stride and size counts bytes.

/** Gives the instruction for a × b + c. */
export type MultiplyAdd = (a: string, b: string, c: string) => string;

export const FUSED: MultiplyAdd = (a, b, c) => `(f32x4.relaxed_madd ${a} ${b} ${c})`;
export const UNFUSED: MultiplyAdd = (a, b, c) => `(f32x4.add (f32x4.mul ${a} ${b}) ${c})`;

export const expanded = (source: string): string => source.replace(/@(\w+)/g, '(local.get $$$1)');

export const times = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

const declared = (kind: 'param' | 'local', type: string, names: string): string =>
  names.replace(/\w+/g, `(${kind} $$$& ${type})`);

export const params = (type: string, names: string): string => declared('param', type, names);
export const locals = (type: string, names: string): string => declared('local', type, names);

export const splat = (value: number): string => `(v128.const f32x4 ${times(4, () => `${value}`)})`;

export const advance = (local: string, step: string | number): string =>
  `(local.set $${local} (i32.add @${local} ${typeof step === 'number' ? `(i32.const ${step})` : step}))`;

/** Runs `body` for each four floats of `size` bytes, with their offset in the local `at`. */
export const eachVector = (size: string, body: string): string => `
  (local.set $at (i32.const 0))
  (loop ${body} ${advance('at', 16)} (br_if 0 (i32.lt_u @at ${size})))`;

/** The four floats at offset `at` from a pointer. */
export const load = (pointer: string): string => `(v128.load (i32.add @${pointer} @at))`;
export const store = (pointer: string, value: string): string =>
  `(v128.store (i32.add @${pointer} @at) ${value})`;
