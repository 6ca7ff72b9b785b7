import type { Chart } from './types';

export interface Axis {
  least: number;
  most: number;
  ticks: { value: number; label: string }[];
}

const ROUND_STEPS = [1, 2, 2.5, 5, 10];

function extent({ rows, reference, scale, signed }: Chart): [number, number] {
  const values = [...rows.flatMap(({ value, low, high }) => [value, low, high]), reference?.value];
  const drawn = values.filter((value): value is number => Number.isFinite(value));
  const wholeScale = scale === 'rating' ? [1, 5] : [0, scale === 'score' ? 0.1 : 1];
  const always = signed ? [-0.01, 0.01] : wholeScale;
  return [Math.min(...always, ...drawn), Math.max(...always, ...drawn)];
}

/** Round ticks, in about this many steps, that take in every mark. */
export function axisOf(chart: Chart, steps: number): Axis {
  const [least, most] = extent(chart);
  const rough = (most - least) / steps;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ROUND_STEPS.find((round) => round * power >= rough * (1 - 1e-9))!;
  const [first, last] = [Math.floor(least / step + 1e-9), Math.ceil(most / step - 1e-9)];
  const ticks = Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
  return {
    least: first * step,
    most: last * step,
    ticks: ticks.map((value) => ({ value, label: tickLabel(value, chart) })),
  };
}

function tickLabel(value: number, { scale, signed }: Chart): string {
  const shown = Math.abs(value) * (scale === 'percent' || scale === 'score' ? 100 : 1);
  const sign = value < 0 ? '−' : signed && value > 0 ? '+' : '';
  return `${sign}${Number(shown.toPrecision(6))}${scale === 'percent' && !signed ? '%' : ''}`;
}
