import type { Scale } from '../types';

export interface ChartRow {
  label: string;
  /** Null leaves the row without a mark. */
  value: number | null;
  low?: number | null;
  high?: number | null;
  /** Rows of one group are drawn together, under its name. */
  group?: string;
  /** Drawn hollow and grey, as a baseline is. */
  muted?: boolean;
}

export interface Chart {
  title: string;
  /** Values are fractions, except for ratings and counts. */
  scale: Scale;
  /** Differences: shown with their signs, about a line at zero. */
  signed?: boolean;
  rows: ChartRow[];
  /** A dashed line, such as chance. */
  reference?: { label: string; value: number };
}
