import type { Hardware } from '../hardware';
import { PANEL_COLUMNS } from '../kernels/multiply';
import type { Precision } from '../manifest';
import { openOnKernels } from './on-kernels';
import { openOnRuntime } from './on-runtime';
import type { EncoderPlan, SequenceEncoder } from './plan';

/** On a CPU, our own kernels multiply matrices nearly twice as fast as ONNX Runtime's. */
export function openEncoder(
  plan: EncoderPlan,
  { precision, gpu, threads }: Hardware & { precision: Precision },
): Promise<SequenceEncoder> {
  if (!gpu && precision === 'fp32' && plan.shape.headSize % PANEL_COLUMNS === 0) {
    return openOnKernels(plan, threads);
  }
  return openOnRuntime(plan, precision, { gpu, threads });
}
