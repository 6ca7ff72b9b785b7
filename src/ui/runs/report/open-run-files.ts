import { keepRun } from '../../../reports/keep-run';
import { readRunFile } from '../../../reports/run-file';
import type { GivenFile } from '../../components/given-files';
import { runStore } from '../../stores';

/** Stores the runs in these files, or none if one cannot be read. Resolves to their ids. */
export async function openRunFiles(files: GivenFile[]): Promise<string[]> {
  const read = await Promise.all(
    files.map(async ({ path, file }) => ({
      path,
      results: await readRunFile(path, new Uint8Array(await file.arrayBuffer())),
    })),
  );
  const ids: string[] = [];
  for (const { path, results } of read) ids.push((await keepRun(runStore, results, path)).id);
  return ids;
}
