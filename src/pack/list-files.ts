import { messageOf } from '../base/message-of';
import { byNaturalOrder, foldersOf } from '../base/paths';
import { excessOver, LimitError, requireWithin, type LimitName } from '../formats/limits';
import { fileKind, withoutClutter } from './file-kinds';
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

const sizeLimitOf = ({ kind }: PackFile): LimitName =>
  kind === 'subtitles' ? 'subtitleBytes' : 'tableBytes';

/** Throws a `LimitError` for more files, or more text to read, than a pack may have. */
export function checkPackSize(files: PackFile[]): void {
  requireWithin('packFiles', files.length);
  // A file past its own limit is never read, and is told so by name.
  const sizes = files
    .filter(({ kind }) => kind === 'table' || kind === 'subtitles' || kind === 'manifest')
    .map((file) => (excessOver(sizeLimitOf(file), file.location.size) ? 0 : file.location.size));
  requireWithin(
    'packTextBytes',
    sizes.reduce((sum, size) => sum + size, 0),
  );
}

function isShallow({ path }: PackFile, problems: Problem[]): boolean {
  const excess = excessOver('folderDepth', foldersOf(path).length);
  if (excess) problems.push(error(path, `This file is left out: ${excess}.`));
  return !excess;
}

/** Reads a whole file with `read`; a failure is recorded, and loses only that file. */
export async function readWhole<Result>(
  file: PackFile,
  problems: Problem[],
  read: (bytes: Uint8Array) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    requireWithin(sizeLimitOf(file), file.location.size);
    return await read(await file.bytes());
  } catch (thrown) {
    problems.push(error(file.path, `This file could not be read: ${messageOf(thrown)}.`));
    return undefined;
  }
}
