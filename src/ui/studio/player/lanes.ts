import type { TimeSpan } from '../../../pack/types';

export interface Bar extends TimeSpan {
  label: string;
  isChosen?: boolean;
  /** Makes its ends draggable. */
  resize?(span: TimeSpan): void;
}

export interface Lane {
  name: string;
  bars: Bar[];
}

/** Puts overlapping bars on rows of their own. */
export function inRows(bars: Bar[]): { bar: Bar; row: number }[] {
  const ends: number[] = [];
  const rows = new Map<Bar, number>();
  for (const bar of bars.toSorted((a, b) => a.startSeconds - b.startSeconds)) {
    const free = ends.findIndex((end) => end <= bar.startSeconds);
    rows.set(bar, free < 0 ? ends.length : free);
    ends[rows.get(bar)!] = bar.endSeconds;
  }
  return bars.map((bar) => ({ bar, row: rows.get(bar)! }));
}

const TICK_STEPS_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];
const TICK_GAP_PIXELS = 64;

/** Round times across a span, far enough apart for their labels. */
export function ticksIn(
  { startSeconds, endSeconds }: TimeSpan,
  pixelsPerSecond: number,
): { step: number; times: number[] } {
  const step = TICK_STEPS_SECONDS.find((each) => each * pixelsPerSecond >= TICK_GAP_PIXELS) ?? 3600;
  const first = Math.floor(startSeconds / step);
  const length = Math.max(0, Math.ceil(endSeconds / step) - first);
  return { step, times: Array.from({ length }, (_, at) => (first + at) * step) };
}
