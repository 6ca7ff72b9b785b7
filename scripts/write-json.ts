import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';

/** Writes a file of the repository in its style, with numbers to the 7 digits of a 32-bit float. */
export async function writeJson(repositoryPath: string, value: unknown): Promise<void> {
  const filepath = join(import.meta.dirname, '..', repositoryPath);
  const shorten = (_key: string, item: unknown): unknown =>
    typeof item === 'number' && !Number.isInteger(item) ? Number(item.toPrecision(7)) : item;
  const style = { ...(await resolveConfig(filepath)), filepath };
  await writeFile(filepath, await format(JSON.stringify(value, shorten, 2), style));
}
