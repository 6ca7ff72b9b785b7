import { expose } from 'comlink';
import { openOnKernels } from '../../../../src/inference/encoder/on-kernels';
import { openOnRuntime } from '../../../../src/inference/encoder/on-runtime';
import { EncoderPlan } from '../../../../src/inference/encoder/plan';

const random = (count: number) => Float32Array.from({ length: count }, Math.random);

/** The seconds that one thread takes for `repeats` matrix products, after as many to warm up. */
export async function multiply(
  engine: 'kernels' | 'runtime',
  rows: number,
  depth: number,
  columns: number,
  repeats: number,
): Promise<number> {
  const plan = new EncoderPlan(
    { inputWidth: depth, maxTokens: rows, sequences: 'fixed', headSize: 64, normEpsilon: 0 },
    async () => ({ shape: [columns, depth], data: random(columns * depth) }),
  );
  plan.firstToken(plan.dense(plan.input, { weight: plan.weights('weight') }));
  const { run } = await (engine === 'kernels'
    ? openOnKernels(plan, 1)
    : openOnRuntime(plan, 'fp32', { threads: 1 }));
  const left = random(rows * depth);
  const time = async (): Promise<number> => {
    const startMs = performance.now();
    for (let done = 0; done < repeats; done++) await run([left]);
    return (performance.now() - startMs) / 1000;
  };
  return time().then(time);
}

expose(multiply);
