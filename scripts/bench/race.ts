import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { interopDir } from '../../tests/interop/python';
import { MissingTool } from './part';

/** The references take gigabytes to install, which a benchmark should not do unasked. */
export function requireReferences(): void {
  if (existsSync(join(interopDir, 'python'))) return;
  throw new MissingTool(
    'It needs Python with PyTorch and NLTK, which "npm run test:interop" installs.',
  );
}

export interface Race {
  /** Medians, in seconds. */
  ours: number;
  theirs: number;
  /** The lowest and highest of the rounds' own ratios, by `ratioOf`. */
  range(ratioOf: (ours: number, theirs: number) => number): string;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Each side gives its own time. They take turns, so a slow spell of the machine hits both. */
export async function race(
  rounds: number,
  ours: () => Promise<number>,
  theirs: () => Promise<number>,
): Promise<Race> {
  const times: [number, number][] = [];
  while (times.length < rounds) times.push([await ours(), await theirs()]);
  return {
    ours: median(times.map(([seconds]) => seconds)),
    theirs: median(times.map(([, seconds]) => seconds)),
    range(ratioOf) {
      const ratios = times.map((round) => ratioOf(...round));
      return `${Math.min(...ratios).toPrecision(3)} to ${Math.max(...ratios).toPrecision(3)} over ${rounds} rounds`;
    },
  };
}
