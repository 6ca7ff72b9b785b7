import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = mkdtempSync(join(tmpdir(), 'throughline-bench-'));
process.once('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));

/** An empty folder, which is removed when the benchmark ends. */
export const scratchFolder = (): string => mkdtempSync(join(root, 'part-'));
