import type { Stats } from 'node:fs';
import { open, readdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { excessOver, requireWithin, type LimitName } from '../../formats/limits';
import type { InputFile } from '../../pack/files';
import { warning } from '../../pack/problems';
import type { Downloads } from '../../pack/remote/downloads';
import type { Problem } from '../../pack/types';
import { RUN_FILE_NAME } from '../../reports/run-file';
import { cannotBe, fileCause, UsageError } from './errors';

const REPORT_FILES = ['predictions.jsonl', 'report.json', 'report.html'];

export interface DiskFile extends InputFile {
  diskPath: string;
  /** Changes whenever the content may have. */
  stamp: (string | number)[];
  /** For a file from the web, which is at `diskPath` once it has been fetched. */
  downloads?: Downloads;
}

export interface FoundFiles {
  files: DiskFile[];
  problems: Problem[];
}

/** The files at `paths`, named as the page names dropped ones. `leaveOut` holds inside folders. */
export async function findFiles(paths: string[], leaveOut: string[] = []): Promise<FoundFiles> {
  const found: FoundFiles = { files: [], problems: [] };
  const leftOut = new Set(await Promise.all(leaveOut.map((p) => realpath(p).catch(() => p))));
  const seen = new Set<string>();

  async function visit(diskPath: string, base: string, parents: string[]): Promise<void> {
    const path = relative(base, diskPath).split(sep).join('/');
    const [real, stats] = await Promise.all([realpath(diskPath), stat(diskPath)]);
    const isNamed = parents.length === 0;
    if (seen.has(diskPath) || parents.includes(real) || (!isNamed && leftOut.has(real))) return;
    seen.add(diskPath);
    const excess =
      excessOver('packFiles', found.files.length) ?? excessOver('folderDepth', parents.length - 1);
    if (excess) throw new UsageError(`${parents[0]} cannot be read: ${excess}.`);
    if (stats.isFile()) found.files.push(diskFile(path, diskPath, real, stats));
    else if (stats.isDirectory()) {
      for (const name of packEntries(await readdir(diskPath))) {
        await visit(join(diskPath, name), base, [...parents, real]).catch((error) => {
          if (error instanceof UsageError) throw error;
          const message = `This cannot be read: ${fileCause(error)}.`;
          found.problems.push(warning(`${path}/${name}`, message));
        });
      }
    } else if (isNamed) throw new Error('it is neither a file nor a folder');
  }

  const roots = paths.map((path) => resolve(path));
  const base = sharedFolder(roots);
  for (const [at, root] of roots.entries()) {
    await visit(root, base ?? dirname(root), []).catch(cannotBe('read', paths[at]!));
  }
  return found;
}

/** Undefined when no folder is named. */
export const filesIn = async (folder: string | undefined): Promise<DiskFile[] | undefined> =>
  folder ? (await findFiles([folder])).files : undefined;

/** Without hidden entries, such as `.store` and `.git`, and without an earlier run's report. */
function packEntries(names: string[]): string[] {
  const report = REPORT_FILES.every((name) => names.includes(name))
    ? [...REPORT_FILES, RUN_FILE_NAME]
    : [];
  return names
    .filter((name) => !name.startsWith('.') && name !== 'node_modules' && !report.includes(name))
    .sort();
}

/** Where names have to start when two paths end alike, as `s1/ep1.mp4` and `s2/ep1.mp4` do. */
function sharedFolder(roots: string[]): string | undefined {
  const distinct = [...new Set(roots)];
  const names = new Set(distinct.map((root) => relative(dirname(root), root)));
  if (names.size === distinct.length) return undefined;
  let folder = dirname(distinct[0]!);
  const holds = (root: string): boolean => root.startsWith(join(folder, sep));
  while (!distinct.every(holds) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

function diskFile(path: string, diskPath: string, real: string, stats: Stats): DiskFile {
  return {
    path,
    diskPath,
    size: stats.size,
    modifiedMs: Math.floor(stats.mtimeMs),
    // Copying tools can keep the modification time of a file that they replace, but not its ctime.
    stamp: [real, stats.size, stats.mtimeMs, stats.ctimeMs],
    read: (start, end) => readRange(diskPath, start, Math.min(end, stats.size)),
  };
}

async function readRange(
  path: string,
  start: number,
  end: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(Math.max(0, end - start));
  const file = await open(path);
  try {
    let filled = 0;
    while (filled < bytes.length) {
      const { bytesRead } = await file.read(bytes, filled, bytes.length - filled, start + filled);
      if (bytesRead === 0) return bytes.slice(0, filled);
      filled += bytesRead;
    }
    return bytes;
  } finally {
    await file.close();
  }
}

/** A file past the limit is refused, and never read. */
export async function readWithin(path: string, limit: LimitName): Promise<Buffer<ArrayBuffer>> {
  requireWithin(limit, (await stat(path)).size);
  return readFile(path);
}

/** A file that was named on the command line. */
export const loadFile = (
  path: string,
  limit: LimitName = 'textBytes',
): Promise<Buffer<ArrayBuffer>> => readWithin(path, limit).catch(cannotBe('read', path));
