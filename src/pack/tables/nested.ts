import { nameKey } from '../../base/name-key';
import { isJsonObject, type JsonObject } from '../../formats/json';
import { requireWithin } from '../../formats/limits';
import { error, warning } from '../problems';
import { columnsOf } from '../questions/columns';
import type { Problem } from '../types';
import { withTrimmedNames } from './json';
import type { JsonDocument, JsonRows } from './types';

/** Tells the objects that are rows from those that only hold them. */
type IsRecord = (object: JsonObject) => boolean;

/** A value, and the way to it from the top of the file or of its line. */
interface Place {
  value: unknown;
  where: string;
  parent?: Place;
  /** Its name in an object, or its position in a list. */
  step?: string | number;
}

const VIDEO = /^(?:vid(?:eo)?(?:id|idx|uid|name|path|file|filename)?|file|filename|clip|视频)$/;
const OWN_NAME = /^(?:id|key|uid)$/;
const DETAILS = /^(?:video)?(?:meta|metadata|info|details)?$/;
const SPLIT = /^(?:train(?:ing)?|val(?:id(?:ation)?)?|dev|test)$/i;
const VIDEO_FILE = /\.(?:mp4|m4v|mov|webm|mkv|avi|wmv|flv|gif)$/i;
/** Longer text would be stored with each question. Only a summary is, which prompts may need. */
const LONGEST_INHERITED = 500;

const namesVideo = (cells: JsonObject): boolean =>
  Object.keys(cells).some((name) => VIDEO.test(nameKey(name)));

/**
 * The records of JSON that nests them under videos, tasks or ids, each with the plain fields of the
 * objects around it. Names on the way become its `video`, `task` and `id`. Nothing for JSON that is
 * flat already, or has no records. A record that is alone in its object must lie under a name that
 * `holdsOne` fits.
 */
export function nestedRows(
  document: JsonDocument,
  isRecord: IsRecord,
  holdsOne = /^/,
): JsonRows | undefined {
  const isRow = (value: unknown): boolean => isJsonObject(value) && isRecord(value);
  if (document.values.some(({ value }) => isRow(value))) return undefined;
  const passed: Problem[] = [];
  const found = recordsIn(document, isRow, holdsOne, passed);
  const places = found.filter(({ value }) => isJsonObject(value));
  if (!places.length) return undefined;
  const problems = found
    .filter(({ value }) => !isJsonObject(value))
    .map((place) => error(whereIs(place), 'This item is not an object with named fields.'));

  const around = inheritance(document.isOneObject);
  const paths = places.map(namesTo);
  const roles = rolesOf(places, paths, around);
  const isWrapped = paths.every(({ length }) => length <= 1) && !roles.some(Boolean);
  // A word that comes again and again, such as `basic`, names a kind of question.
  const words = places.flatMap(({ step }) => (/^\D+$/.test(String(step ?? 0)) ? [step] : []));
  const areKinds = new Set(words).size < words.length;
  let cellCount = 0;
  const rows = places.map((place, at) => {
    const own = place.value as JsonObject;
    const cells = { ...around(place.parent) };
    paths[at]!.forEach((name, level) => roles[level] && (cells[roles[level]] = name));
    if (areKinds && typeof place.step === 'string') cells.kind = place.step;
    else if (typeof place.step === 'string') {
      cells.id = place.step;
      if (VIDEO_FILE.test(place.step) && !namesVideo(own)) cells.video ??= place.step;
    }
    // What a record says of its video outranks a name that was only taken for one.
    if (namesVideo(own)) delete cells.video;
    const all = { ...cells, ...withTrimmedNames(own) };
    requireWithin('tableCells', (cellCount += Object.keys(all).length));
    const isShallow = document.isOneObject && isWrapped;
    const where = isShallow ? `${place.where}, item ${at + 1}` : whereIs(place);
    return { number: at + 1, where, cells: all };
  });
  return { rows, problems: [...passed, ...problems] };
}

function recordsIn(
  { values, entriesOf }: JsonDocument,
  isRow: (value: unknown) => boolean,
  holdsOne: RegExp,
  problems: Problem[],
): Place[] {
  let found: Place[] = [];
  const bare: Place[] = [];
  const lone = new Set<Place>();
  const add = (place: Place): void => requireWithin('tableRows', found.push(place));
  const childrenOf = (parent: Place): Place[] => {
    const { value, where } = parent;
    const entries = Array.isArray(value) ? value.entries() : entriesOf(value as JsonObject);
    return Array.from(entries as Iterable<[string | number, unknown]>, ([step, inner]) => ({
      value: inner,
      where,
      parent,
      step,
    }));
  };
  const visit = (place: Place): void => {
    if (typeof place.value !== 'object' || !place.value) return;
    const children = childrenOf(place);
    const rows = children.filter(({ value }) => isRow(value));
    if (Array.isArray(place.value)) {
      if (rows.length) return children.forEach(add);
      const before = found.length;
      children.forEach(visit);
      if (found.length === before && place.value.some(isJsonObject)) bare.push(place);
    } else if (rows.length > 1 || rows.length === children.length) {
      const fields = new Set(Object.keys(rows[0]?.value ?? {}));
      const isAlike = (value: unknown): boolean =>
        isJsonObject(value) && Object.keys(value).every((name) => fields.has(name));
      for (const child of children)
        (isRow(child.value) || isAlike(child.value) ? add : visit)(child);
    } else {
      // Beside its own options it is the question, and any others in its object are context.
      const isWhole = rows[0] && columnsOf(Object.keys(place.value)).fields.options;
      for (const child of children) {
        if (child === rows[0]) add(child);
        if (!isWhole) visit(child);
      }
      if (rows[0]) lone.add(rows[0]);
    }
  };
  values.forEach(visit);
  // One record beside other fields may be a detail, such as an example. It is a row where it lies as
  // deep as others, and a part of its object where there are no others.
  if (lone.size === found.length)
    return found.filter(({ step }) => holdsOne.test(String(step))).map(joinedToOwner);
  const depthOf = ({ parent }: Place): number => (parent ? depthOf(parent) + 1 : 0);
  const depths = new Set(found.filter((place) => !lone.has(place)).map(depthOf));
  const isDetail = (place: Place): boolean => lone.has(place) && !depths.has(depthOf(place));
  const details = found.filter(isDetail);
  if (details.length > 1)
    problems.push(
      warning(
        whereIs(details[0]!),
        `This item and ${details.length - 1} like it lie apart from the other rows, and are left out.`,
      ),
    );
  found = found.filter((place) => !isDetail(place));
  // A list that is named like the others, and has no record, holds broken ones. They must be seen.
  const lists = new Set(
    found.map(({ parent }) => parent!.step).filter((it) => typeof it === 'string'),
  );
  for (const list of bare) if (lists.has(list.step as string)) childrenOf(list).forEach(add);
  return found;
}

function joinedToOwner({ value, step, parent }: Place): Place {
  const fields = Object.entries(parent!.value as JsonObject).filter(([name]) => name !== step);
  return { ...parent!, value: { ...Object.fromEntries(fields), ...(value as JsonObject) } };
}

/** The names that lead to the list or object which holds a record. */
function namesTo({ parent }: Place): string[] {
  const names: string[] = [];
  for (let at = parent; at; at = at.parent) if (typeof at.step === 'string') names.unshift(at.step);
  return names;
}

function whereIs(place: Place): string {
  const steps: string[] = [];
  for (let at = place; at.parent; at = at.parent)
    steps.unshift(typeof at.step === 'number' ? `item ${at.step + 1}` : `"${at.step}"`);
  return [place.where, ...steps].join(', ');
}

/** The column for the names at each depth. A name that all records share, such as `data`, has none. */
function rolesOf(
  places: Place[],
  paths: string[][],
  around: (place?: Place) => JsonObject,
): (string | undefined)[] {
  const levels: Set<string>[] = [];
  for (const path of paths) path.forEach((name, at) => (levels[at] ??= new Set()).add(name));
  const [first] = places as [Place];
  const sample = { ...around(first.parent), ...(first.value as JsonObject) };
  const taken = new Set(Object.keys(sample).map(nameKey));
  if (namesVideo(sample)) taken.add('video');
  const isFileLike = (name: string): boolean => /\d/.test(name) || VIDEO_FILE.test(name);
  const varies = levels.map(({ size }) => size > 1);
  const fileLike = levels.map((names) => [...names].filter(isFileLike).length > names.size / 2);
  // Videos may be named in words, as tasks are. With nothing else to go by, the outermost are.
  const plain = levels.map((names, at) => varies[at] && ![...names].some((it) => SPLIT.test(it)));
  const videoAt = taken.has('video')
    ? -1
    : fileLike.includes(true)
      ? fileLike.indexOf(true)
      : plain.indexOf(true);
  return levels.map((_, at) => {
    if (at === videoAt) return 'video';
    const repeatsVideo =
      paths[0]![at] !== undefined && Object.values(sample).includes(paths[0]![at]);
    if (!varies[at] || repeatsVideo) return undefined;
    const role = plain[at] && !fileLike[at] && !taken.has('task') ? 'task' : `group ${at + 1}`;
    taken.add(role);
    return role;
  });
}

const isPlain = (value: unknown): boolean =>
  typeof value === 'string' ? value.length <= LONGEST_INHERITED : typeof value !== 'object';

/** The fields that a place and those above it hand down. */
function inheritance(isOneObject: boolean): (place?: Place) => JsonObject {
  const known = new Map<Place, JsonObject>();
  let cellCount = 0;
  const around = (place?: Place): JsonObject => {
    if (!place) return {};
    if (!isJsonObject(place.value)) return around(place.parent);
    if (known.has(place)) return known.get(place)!;
    const entries = Object.entries(place.value).flatMap(([name, value]): [string, unknown][] => {
      if (!isJsonObject(value) || !DETAILS.test(nameKey(name))) return [[name, value]];
      const prefix = (inner: string): string =>
        /^video/i.test(name) && VIDEO.test(`video${nameKey(inner)}`) ? 'video_' : '';
      return Object.entries(value).map(([inner, each]) => [prefix(inner) + inner, each]);
    });
    const plain = entries.filter(
      ([name, value]) => isPlain(value) || (typeof value === 'string' && /summary$/i.test(name)),
    );
    const isOwnName = ([name]: [string, unknown]): boolean => OWN_NAME.test(nameKey(name));
    const cells = {
      ...around(place.parent),
      ...Object.fromEntries(plain.filter((it) => !isOwnName(it))),
    };
    const isFileHeader = isOneObject && !place.parent && !namesVideo(cells);
    // An object's own id is never that of its questions, and names their video if nothing else does.
    const [, id] = plain.find(isOwnName) ?? [];
    if (id !== undefined && !namesVideo(cells)) cells.video = id;
    requireWithin('tableCells', (cellCount += Object.keys(cells).length));
    return known.set(place, isFileHeader ? {} : cells).get(place)!;
  };
  return around;
}
