import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

const inputsDir = resolve(
  process.env.THROUGHLINE_BENCH_DIR || join(homedir(), '.cache', 'throughline-bench'),
);

/**
 * The path of a generated file or folder, which `make` writes at the path it is given on first use.
 * Give an input a new name when its recipe changes.
 */
export async function cachedInput(
  name: string,
  make: (path: string) => Promise<unknown>,
): Promise<string> {
  const path = join(inputsDir, name);
  if (existsSync(path)) return path;
  console.error(`Making ${path}`);
  await mkdir(inputsDir, { recursive: true });
  // Made aside, so that an interrupted run leaves no half of an input.
  const aside = await mkdtemp(join(inputsDir, 'unfinished-'));
  try {
    await make(join(aside, name));
    await rename(join(aside, name), path);
  } finally {
    await rm(aside, { recursive: true, force: true });
  }
  return path;
}
