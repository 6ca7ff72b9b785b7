// Node 20 has no relaxed SIMD, so this runs the kernels' other form. The browser tests run the first.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evenShares } from '../../../src/inference/batches';
import { EncoderPlan, type EncoderShape } from '../../../src/inference/encoder/plan';
import { loadProgram } from '../../../src/inference/kernels/load-program';
import { runProgram } from '../../../src/inference/kernels/run-program';
import { largestDifference } from '../../support/largest-difference';

const WIDTH = 16;
const SHAPE = { inputWidth: WIDTH, headSize: 8, normEpsilon: 1e-5, maxTokens: 40 };

const numbers = (count: number, seed: number, size = 1) =>
  Float32Array.from({ length: count }, (_, at) => size * Math.sin(seed + at * at * 0.7));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const dot = (a: number[], b: number[]) => sum(a.map((value, at) => value * b[at]!));
const rowsOf = (data: Float32Array) =>
  Array.from({ length: data.length / WIDTH }, (_, row) => [
    ...data.subarray(row * WIDTH, (row + 1) * WIDTH),
  ]);

const WEIGHTS = {
  'dense.weight': { shape: [WIDTH, WIDTH], data: numbers(WIDTH * WIDTH, 1) },
  'dense.bias': { shape: [WIDTH], data: numbers(WIDTH, 2) },
  'norm.weight': { shape: [WIDTH], data: numbers(WIDTH, 3) },
  'norm.bias': { shape: [WIDTH], data: numbers(WIDTH, 4) },
};

async function programOf(
  build: (plan: EncoderPlan) => void,
  sequences: EncoderShape['sequences'] = 'varied',
  threads = 1,
) {
  const plan = new EncoderPlan({ ...SHAPE, sequences }, async (name) => WEIGHTS[name]);
  build(plan);
  return loadProgram(plan, threads);
}

const dense = (row: number[]) =>
  rowsOf(WEIGHTS['dense.weight'].data).map(
    (weights, at) => dot(row, weights) + WEIGHTS['dense.bias'].data[at]!,
  );

/** By Simpson's rule on the normal density. */
function normalBelow(x: number) {
  const step = Math.max(-8, Math.min(8, x)) / 200;
  const terms = Array.from(
    { length: 201 },
    (_, at) => (at % 200 ? 2 + 2 * (at % 2) : 1) * Math.exp(-((at * step) ** 2) / 2),
  );
  return 0.5 + (sum(terms) * step) / 3 / Math.sqrt(2 * Math.PI);
}

function norm(row: number[]) {
  const centred = row.map((value) => value - sum(row) / WIDTH);
  const spread = Math.sqrt(dot(centred, centred) / WIDTH + SHAPE.normEpsilon);
  return centred.map(
    (value, at) =>
      (value / spread) * WEIGHTS['norm.weight'].data[at]! + WEIGHTS['norm.bias'].data[at]!,
  );
}

const attend = (query: number[], seen: number[][]) =>
  [0, 8].flatMap((start) => {
    const head = (row: number[]) => row.slice(start, start + 8);
    const shares = seen.map((key) => Math.exp(dot(head(query), head(key)) / Math.sqrt(8)));
    return head(query).map(
      (_, at) =>
        dot(
          shares,
          seen.map((row) => dense(row)[start + at]!),
        ) / sum(shares),
    );
  });

const attention = (plan: EncoderPlan) => plan.attention(0, 0, plan.linear(0, 'dense'));

test.each<
  [
    string,
    (plan: EncoderPlan) => void,
    (rows: number[][]) => number[][],
    EncoderShape['sequences']?,
  ]
>([
  [
    'a linear layer and its skip',
    (plan) => plan.linear(0, 'dense', { plus: 0 }),
    (rows) => rows.map((row) => dense(row).map((value, at) => value + row[at]!)),
  ],
  [
    'GELU',
    (plan) => plan.linear(0, 'dense', { activation: 'gelu' }),
    (rows) => rows.map((row) => dense(row).map((x) => x * normalBelow(x))),
  ],
  [
    'quick GELU',
    (plan) => plan.linear(0, 'dense', { activation: 'quickGelu' }),
    (rows) => rows.map((row) => dense(row).map((x) => x / (1 + Math.exp(-1.702 * x)))),
  ],
  ['a norm', (plan) => plan.norm(0, 'norm'), (rows) => rows.map(norm)],
  ['attention', attention, (rows) => rows.map((row) => attend(row, rows))],
  [
    'causal attention',
    attention,
    (rows) => rows.map((row, at) => attend(row, rows.slice(0, at + 1))),
    'causal',
  ],
  [
    "the first token's attention",
    (plan) => plan.attention(plan.firstToken(0), 0, plan.linear(0, 'dense')),
    (rows) => [attend(rows[0]!, rows)],
  ],
])('%s gives what the formula gives in double precision', async (_, build, formula, kind) => {
  const program = await programOf(build, kind);
  for (const lengths of [[1], [2], [3], [4], [5], [9, 1, 8]]) {
    const sequences = lengths.map((length, at) => numbers(length * WIDTH, length + at, 1 + 3 * at));
    const found = runProgram(program, 0, sequences).map(rowsOf);
    expect(largestDifference(found, sequences.map(rowsOf).map(formula))).toBeLessThan(2e-5);
  }
});

test("a sequence's numbers depend neither on its batch nor on its thread", async () => {
  const program = await programOf((plan) => plan.norm(attention(plan), 'norm'), 'varied', 2);
  // More tokens than a workspace holds, and one sequence that must spoil no other.
  const sequences = Array.from({ length: 30 }, (_, at) => numbers((at + 1) * WIDTH, at));
  sequences[12]!.fill(NaN);
  const alone = sequences.flatMap((sequence) => runProgram(program, 1, [sequence]));
  expect(runProgram(program, 0, sequences)).toEqual(alone);
  expect(alone.map((output) => output.some(Number.isNaN))).toEqual(
    sequences.map((_, at) => at === 12),
  );
});

test('shares hold each item once, and differ by no more than the longest item', () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 512 }), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(lengths, fc.integer({ min: 1, max: 8 }), (lengths, count) => {
      const shares = evenShares(lengths, count);
      expect(shares.flat().sort((a, b) => a - b)).toEqual([...lengths.keys()]);
      const totals = shares.map((share) => sum(share.map((index) => lengths[index]!)));
      expect(Math.max(...totals) - Math.min(...totals)).toBeLessThanOrEqual(Math.max(...lengths));
    }),
    { seed: 1 },
  );
});
