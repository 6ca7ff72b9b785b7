import { bestOf } from '../../base/best-of';
import { nameKey } from '../../base/name-key';
import { fileKind } from '../file-kinds';
import { cellText } from '../questions/cells';
import { joinedStem } from '../videos/video-names';
import { sampleOf, shareOf } from './sample-rows';
import type { ColumnMap, Sheet } from './types';

const OF_VIDEO =
  /^(?:vid|(?:vid|video|clip|gif|youtube)(?:(name|path|file|filename)|u?id|idx|key))$/;
const LONGEST_PATH = 500;

/**
 * The column that names the given videos, or else holds video files' names, or else is called so.
 * `given` has each video's `joinedStem`.
 */
export function findVideo(
  { columns, rows }: Sheet,
  { video: usual, question, answer, options }: ColumnMap,
  given: ReadonlySet<string>,
): string | undefined {
  const isGiven = (name: string): boolean => given.has(joinedStem(name));
  if (usual && (!given.size || rows.some(({ cells }) => isGiven(cellText(cells[usual])))))
    return usual;

  const sample = sampleOf(rows);
  const share = (column: string, fits: (text: string) => boolean): number =>
    shareOf(sample, (cells) => fits(cellText(cells[column])));
  const isCalledSo = (column: string): boolean => OF_VIDEO.test(nameKey(column));
  const holdsFiles = (column: string): boolean =>
    share(column, (text) => fileKind(text) === 'video') > 0.8;
  const valuesOf = (column: string): string[] => [
    ...new Set(rows.map(({ cells }) => cellText(cells[column]))),
  ];
  const free = columns.filter(
    (column) =>
      ![usual, question, answer, ...options].includes(column) &&
      !sample.some((cells) => Array.isArray(cells[column]) && cells[column].length > 1) &&
      share(column, (text) => text.length > 0 && text.length < LONGEST_PATH) > 0.5 &&
      // A pack's only video needs no name, and any one name is its own.
      (given.size !== 1 || valuesOf(column).length > 1),
  );

  // A row's number may be a file's by chance, and a topic may be that of a pack's only video.
  const isTelling = (column: string): boolean =>
    isCalledSo(column) ||
    holdsFiles(column) ||
    (given.size > 1
      ? share(column, (text) => /^[\d.]{1,5}$/.test(text)) < 0.5
      : share(column, (text) => /^(?=.*\d)\S{8,}$/.test(text)) > 0.8);
  const counts = new Map(
    (given.size ? free.filter(isTelling) : []).map((column) => [
      column,
      new Set(valuesOf(column).filter(isGiven).map(joinedStem)).size,
    ]),
  );
  const naming = [...counts.keys()].filter((column) => counts.get(column)! > given.size / 2);
  if (usual && !naming.length) return usual;

  const fitting = naming.length
    ? bestOf(naming, (column) => counts.get(column)!)
    : free.filter((column) => isCalledSo(column) || (given.size !== 1 && holdsFiles(column)));
  const [best, ...rivals] = bestOf(fitting, (column) => {
    const called = OF_VIDEO.exec(nameKey(column));
    return 4 * Number(holdsFiles(column)) + (called ? (called[1] ? 2 : 1) : 0);
  });
  const agrees = (other: string): boolean =>
    sample.every((it) => joinedStem(cellText(it[other])) === joinedStem(cellText(it[best!])));
  // Two columns of different videos may be a question about both.
  return (rivals.every(agrees) ? best : undefined) ?? usual;
}
