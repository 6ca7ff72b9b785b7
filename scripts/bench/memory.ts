import { execFileSync } from 'node:child_process';

const SAMPLE_EVERY_MS = 200;

/** The most resident memory that all the processes started from here held at once, during `work`. */
export async function peakMBOf(work: () => Promise<unknown>): Promise<number> {
  let peakKiB = 0;
  const timer = setInterval(() => (peakKiB = Math.max(peakKiB, descendantsKiB())), SAMPLE_EVERY_MS);
  await work().finally(() => clearInterval(timer));
  return (peakKiB * 1024) / 1e6;
}

function descendantsKiB(): number {
  const listed = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' });
  const processes = Array.from(listed.matchAll(/(\d+) +(\d+) +(\d+)/g), ([, id, parent, kib]) => ({
    id: Number(id),
    parent: Number(parent),
    kib: Number(kib),
  }));
  const below = (root: number): number =>
    processes.reduce(
      (sum, { id, parent, kib }) => sum + (parent === root ? kib + below(id) : 0),
      0,
    );
  return below(process.pid);
}
