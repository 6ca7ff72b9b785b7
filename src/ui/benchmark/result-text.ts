import type { GpuOffer } from '../../inference/gpu';
import type { Comparison, Speed } from './compare-devices';
import type { Workload } from './workloads';

export interface Result extends Comparison {
  workload: Workload;
}

export type Facts = [label: string, value: string][];

const figure = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const agrees = ({ difference, workload }: Result): boolean =>
  difference! <= workload.tolerance;

export function resultFacts(result: Result, offer: GpuOffer): Facts {
  const { workload, cpu, gpu, difference } = result;
  const speedText = (speed: Speed): string => {
    if (speed.kind === 'timed') return `${figure(speed.itemsPerSecond)} ${workload.unit}/s`;
    return speed.kind === 'failed' ? `No result. ${speed.reason}` : 'No adapter';
  };
  const facts: Facts = [
    [workload.cpuEngine, speedText(cpu)],
    [offer === 'software' ? 'WebGPU, in software' : 'WebGPU', speedText(gpu)],
  ];
  if (cpu.kind === 'timed' && gpu.kind === 'timed') {
    const ratio = gpu.itemsPerSecond / cpu.itemsPerSecond;
    const [faster, times] = ratio >= 1 ? ['WebGPU', ratio] : [workload.cpuEngine, 1 / ratio];
    const gap =
      difference === 0 ? 'identical' : `largest difference ${difference!.toExponential(1)}`;
    facts.push(
      ['Faster', `${faster}, ${figure(times)} times`],
      ['Results', `${agrees(result) ? 'Agree' : 'DISAGREE'}: ${gap}`],
    );
  }
  return facts;
}

/** Plain text, to paste into a message or an issue. */
export function resultText(machine: Facts, results: Result[], offer: GpuOffer): string {
  const lines = (facts: Facts): string[] => facts.map(([label, value]) => `  ${label}: ${value}`);
  const sections = results.map((result) => {
    const { name, model } = result.workload;
    return [model ? `${name}, ${model.id}` : name, ...lines(resultFacts(result, offer))];
  });
  return [['Throughline benchmark', ...lines(machine)], ...sections]
    .map((section) => section.join('\n'))
    .join('\n\n');
}
