import type { RunResults } from '../../../evaluation/types';
import { bytesWithin } from '../../../formats/limits';
import { askToPersist } from '../../../hosts/browser/store/persistence';
import { idBeside, keepRun } from '../../../reports/keep-run';
import { isReportFile, readFolderFiles } from '../../../reports/read-folder';
import { readRunFile, RUN_FILE_NAME } from '../../../reports/run-file';
import type { GivenFile } from '../../components/given-files';
import { heavy } from '../../heavy';
import { runStore } from '../../stores';

const bytesOf = ({ path, file }: GivenFile): Promise<Uint8Array> =>
  bytesWithin('runFileBytes', path, file);

/** Run files, or the files of one output folder together. */
async function read(files: GivenFile[]): Promise<[name: string, results: RunResults][]> {
  if (files.length < 2 || !files.some(({ path }) => isReportFile(path))) {
    return Promise.all(
      files.map(async (given) => [
        given.path,
        await heavy({ readRunFile })(given.path, await bytesOf(given)),
      ]),
    );
  }
  const needed = new Map<string, Uint8Array>();
  for (const given of files) {
    if (![RUN_FILE_NAME, 'predictions.jsonl'].includes(given.path)) continue;
    needed.set(given.path, await bytesOf(given));
  }
  return [['an output folder', await heavy({ readFolderFiles })(needed)]];
}

/** Stores the runs in these files, or none if one cannot be read. Resolves to their ids. */
export async function openRunFiles(files: GivenFile[]): Promise<string[]> {
  const ids: string[] = [];
  for (const [name, results] of await read(files))
    ids.push((await keepRun(runStore, results, name, heavy({ idBeside }))).id);
  askToPersist();
  return ids;
}
