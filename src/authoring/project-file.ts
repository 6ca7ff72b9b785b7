import { z } from 'zod';
import { messageOf } from '../base/message-of';
import { withoutFence } from '../base/plain-text';
import { decodeText } from '../formats/decode-text';
import { isJsonObject, parseJson } from '../formats/json';
import { EMPTY_PROJECT, ENTRIES, inOrder, TABLES, type Project } from './project';

const FORMAT = 1;
const KIND = 'throughline studio project';

/** Browsers number a second download: `quiz.studio (1).json`. */
export const isProjectFile = (path: string): boolean => /\.studio\b[^/.]*\.json$/i.test(path);

/** Everything but the videos' files. */
export function writeProjectFile(project: Project): string {
  const { sources, payments, ...kept } = project;
  const tables = Object.entries(kept).map(([name, table]) => [
    name,
    inOrder<{ order: number }>(table),
  ]);
  const videos = inOrder(project.videos).map((video) => ({ ...video, file: null }));
  return JSON.stringify(
    { format: FORMAT, kind: KIND, ...Object.fromEntries(tables), videos },
    null,
    1,
  );
}

/** Rejects with a message that names the file, the entry and the cause. */
export async function readProjectFile(path: string, bytes: Uint8Array): Promise<Project> {
  try {
    const top = parseJson(withoutFence(await decodeText(bytes)));
    if (!isJsonObject(top) || top.kind !== KIND) throw new Error('it was not saved by the studio');
    if (top.format !== FORMAT) {
      throw new Error(
        `it has format ${JSON.stringify(top.format)}, and this version of Throughline reads format ${FORMAT}`,
      );
    }
    const tables = TABLES.map((table) => {
      const read = z.array(ENTRIES[table] as z.ZodType<{ id: string }>).safeParse(top[table] ?? []);
      if (read.success) return [table, new Map(read.data.map((entry) => [entry.id, entry]))];
      const {
        path: [at, ...field],
        message,
      } = read.error.issues[0]!;
      const where = [at === undefined ? table : `${table}, entry ${Number(at) + 1}`, ...field];
      throw new Error(`${where.join(', ')}: ${message}`);
    });
    const project: Project = { ...EMPTY_PROJECT, ...Object.fromEntries(tables) };
    if (project.about.size !== 1) throw new Error('"about" must hold one entry');
    const stray = [...project.items.values()].find(({ video }) => !project.videos.has(video));
    if (stray)
      throw new Error(`the question ${stray.id} is about a video that the file does not list`);
    return project;
  } catch (cause) {
    throw new Error(`${path} could not be read: ${messageOf(cause)}.`, { cause });
  }
}

export const claimsToBeProject = (bytes: Uint8Array): boolean =>
  new TextDecoder().decode(bytes.subarray(0, 200)).includes(KIND);
