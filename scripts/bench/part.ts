import { spawnSync } from 'node:child_process';

/** One figure of ours and, in the same unit and from the same run, the one that it is held to. */
export interface Row {
  work: string;
  /** As printed after a number: `s`, `MB`, `pairs/s`. */
  unit: string;
  ours: number;
  reference?: { name: string; value: number };
  /** A bound on ours divided by the reference. A row without one only informs. */
  target?: { atMost: number } | { atLeast: number };
  /** Printed under the table. */
  note?: string;
}

/** What a part's file exports. Progress goes to standard error, and only rows are results. */
export interface Part {
  measure(): AsyncIterable<Row>;
}

/** Thrown by a part that cannot run on this machine. The message says what to install. */
export class MissingTool extends Error {}

export function requireCommand(command: string, versionFlag = '--version'): void {
  if (spawnSync(command, [versionFlag]).error) {
    throw new MissingTool(`It needs ${command}. Install it and put it on the PATH.`);
  }
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return (performance.now() - startMs) / 1000;
}
