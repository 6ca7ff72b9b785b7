import { sum } from '../base/averages';
import { messageOf } from '../base/message-of';
import { byNaturalOrder, foldersOf } from '../base/paths';
import { excessOver, LimitError, requireWithin, type LimitName } from '../formats/limits';
import { fileKind, withoutClutter, type FileKind } from './file-kinds';
import type { InputFile, PackFile } from './files';
import { error, warning } from './problems';
import type { Problem } from './types';

/** The files that a pack can use, in an order that does not depend on how they were given. */
export async function listFiles(inputs: InputFile[], problems: Problem[]): Promise<PackFile[]> {
  const files: PackFile[] = [];
  for (const input of new Map(withoutClutter(inputs).map((each) => [each.path, each])).values()) {
    const kind = fileKind(input.path);
    if (!kind) continue;
    if (kind === 'zip') {
      try {
        const { listZip } = await import('./zip');
        for (const file of await listZip(input, problems)) files.push(file);
      } catch (thrown) {
        const message =
          thrown instanceof LimitError
            ? `This zip was not opened: ${thrown.message}.`
            : `This zip could not be opened (${messageOf(thrown)}). If it was downloaded, check that the download finished.`;
        problems.push(error(input.path, message));
      }
    } else if (kind === 'archive') {
      const message = 'Only single zip archives are read. Unpack this one and add its folder.';
      problems.push(warning(input.path, message));
    } else {
      const location = { source: input.path, size: input.size };
      files.push({ path: input.path, kind, location, bytes: () => input.read(0, input.size) });
    }
  }
  return files
    .filter((file) => isShallow(file, problems))
    .sort((a, b) => byNaturalOrder(a.path, b.path) || (a.path < b.path ? -1 : 1));
}

const sizeLimitOf = (kind: FileKind): LimitName =>
  kind === 'subtitles' ? 'subtitleBytes' : 'tableBytes';

/** Whether reading a pack reads all of this file. One past its own limit is refused by name, unread. */
export const isReadWhole = (kind: FileKind | undefined, size: number): boolean =>
  (kind === 'table' || kind === 'subtitles' || kind === 'manifest') &&
  !excessOver(sizeLimitOf(kind), size);

/** Throws a `LimitError` for more files, or more text to read, than a pack may have. */
export function checkPackSize(files: PackFile[]): void {
  requireWithin('packFiles', files.length);
  const sizes = files.map(({ kind, location: { size } }) => (isReadWhole(kind, size) ? size : 0));
  requireWithin('packTextBytes', sum(sizes));
}

function isShallow({ path }: PackFile, problems: Problem[]): boolean {
  const excess = excessOver('folderDepth', foldersOf(path).length);
  if (excess) problems.push(error(path, `This file is left out: ${excess}.`));
  return !excess;
}

/** Reads each file whole with `read`. A failure is recorded, and loses only that file. */
export async function readEach<Result>(
  files: PackFile[],
  problems: Problem[],
  read: (path: string, bytes: Uint8Array) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const file of files) {
    try {
      requireWithin(sizeLimitOf(file.kind), file.location.size);
      results.push(await read(file.path, await file.bytes()));
    } catch (thrown) {
      problems.push(error(file.path, `This file could not be read: ${messageOf(thrown)}.`));
    }
  }
  return results;
}
