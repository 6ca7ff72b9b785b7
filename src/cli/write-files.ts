import { join } from 'node:path';
import type { ExportedFile } from '../reports/export-files';
import { chunksOf } from '../reports/long-file';
import { fileCause } from './errors';
import { writeWhole } from './store/write-whole';

export async function writeFiles(folder: string, files: ExportedFile[]): Promise<void> {
  for (const file of files) {
    const { name } = file;
    await writeWhole(join(folder, name), chunksOf(file)).catch((error) => {
      throw new Error(`${join(folder, name)} cannot be written: ${fileCause(error)}.`);
    });
  }
}
