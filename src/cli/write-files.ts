import { join } from 'node:path';
import type { ExportedFile } from '../reports/export-files';
import { fileCause } from './errors';
import { writeWhole } from './store/write-whole';

export async function writeFiles(folder: string, files: ExportedFile[]): Promise<void> {
  for (const { name, text } of files) {
    await writeWhole(join(folder, name), text).catch((error) => {
      throw new Error(`${join(folder, name)} cannot be written: ${fileCause(error)}.`);
    });
  }
}
