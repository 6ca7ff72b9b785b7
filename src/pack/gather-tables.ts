import { extensionOf } from '../base/paths';
import type { PackFile } from './files';
import { mappedSheets, readSheets } from './mapping/sheets';
import type { Sheet } from './mapping/types';
import { error, quoted, warning } from './problems';
import { NO_ANSWERS } from './question';
import { columnsOf, holdsModelOutput } from './questions/columns';
import { importRows } from './questions/import-rows';
import type { DraftQuestion, Release } from './questions/types';
import type { Problem } from './types';
import { addLinks, listsLinks, type VideoLinks } from './videos/video-links';

type Role = 'questions' | 'results' | 'withheld' | 'links' | 'incomplete' | 'unreadable' | 'other';

const SOURCES = ['questions', 'results', 'withheld'] as const;

interface Gathered {
  drafts: DraftQuestion[];
  links: VideoLinks;
  sheets: Sheet[];
  notes: string[];
  /** Where the rows of published benchmarks are, and how many of them gave no question. */
  published: { places: Set<string>; lostCount: number };
}

/** Finds the question tables and link lists among a pack's files, and reads them. `sheets` are the rest. */
export async function gatherTables(
  files: PackFile[],
  videos: string[],
  releases: readonly Release[],
  problems: Problem[],
): Promise<Gathered> {
  const sheets = mappedSheets(await readSheets(files, videos, problems), releases);
  const roles = sheets.map(roleOf);
  // A table of results that repeats its questions serves as the pack only when nothing else does.
  const source = SOURCES.find((role) => roles.includes(role)) ?? 'results';
  const published = { places: new Set<string>(), lostCount: 0 };
  const drafts: DraftQuestion[][] = [];
  const links: VideoLinks = new Map();
  const notes: string[] = [];
  sheets.forEach((sheet, at) => {
    const role = roles[at];
    if (listsLinks(sheet.columns)) addLinks(sheet.rows, links);
    if (role === source) {
      for (const problem of sheet.problems) problems.push(problem);
      if (!sheet.rows.length && !sheet.isMapped)
        problems.push(error(sheet.where, 'This table has no rows below its header.'));
      if (sheet.withheld && !drafts.length) problems.push(warning(sheet.where, NO_ANSWERS));
      notes.push(...(sheet.notes ?? []));
      const read = importRows(sheet, releases, problems);
      drafts.push(read);
      if (!sheet.isPublished && !read[0]?.release) return;
      const places = [...sheet.rows.map(({ where }) => where), ...(sheet.unmapped ?? [])];
      for (const where of places) published.places.add(where);
      published.lostCount += places.length - read.length;
    } else if (role === 'withheld') {
      const message =
        'These questions come without their answers, and are left out. To ask them and submit the answers, give this table alone.';
      problems.push(warning(sheet.where, message));
    } else if (role === 'links') {
      for (const { where, message } of sheet.problems) problems.push(warning(where, message));
    } else if (role === 'unreadable') {
      problems.push(...sheet.problems.slice(0, 3));
    } else if (role === 'incomplete') {
      problems.push(error(sheet.where, whatIsLacking(sheet)));
    } else if (!roles.includes(source) && !isNotes(sheet)) {
      // With no other table, a spreadsheet was surely meant to hold the questions. JSON has many uses.
      const report = extensionOf(sheet.file).includes('json') ? warning : error;
      problems.push(report(sheet.where, whatIsLacking(sheet)));
    }
  });
  return {
    drafts: drafts.flat(),
    links,
    notes: [...new Set(notes)],
    published,
    sheets: sheets.filter((_, at) => roles[at] !== source),
  };
}

const isNotes = ({ file }: Sheet): boolean => extensionOf(file) === 'txt';

function roleOf(sheet: Sheet): Role {
  const { fields, options } = columnsOf(sheet.columns);
  // In a flat table, such a name may as well be a tag of the author's.
  const isReply = (name: string): boolean => /^(model_?)?(response|pred|output)$/i.test(name);
  const isResults =
    sheet.columns.some(holdsModelOutput) || Boolean(sheet.isNested && sheet.columns.some(isReply));
  if (sheet.withheld) return isResults || sheet.columns.some(isReply) ? 'other' : 'withheld';
  if (fields.question && fields.answer) return isResults ? 'results' : 'questions';
  if (isResults || isNotes(sheet)) return 'other';
  if (!sheet.rows.length && sheet.problems.some(({ severity }) => severity === 'error'))
    return 'unreadable';
  const hasOptions = Boolean(fields.options) || options.length > 1;
  if ((fields.question && fields.video) || ((fields.question || fields.answer) && hasOptions))
    return 'incomplete';
  return listsLinks(sheet.columns) ? 'links' : 'other';
}

function whatIsLacking({ columns }: Sheet): string {
  if (!columns.length) return 'This file is empty.';
  const { fields } = columnsOf(columns);
  const lacking = (['question', 'answer'] as const).filter((field) => !fields[field]).map(quoted);
  const found = columns.slice(0, 12).map(quoted).join(', ');
  return `This table has no ${lacking.join(' or ')} column, so no questions were read from it. Its columns are ${found}${columns.length > 12 ? '…' : '.'} If they only have other names, match the columns in the page, or in a columns.json.`;
}
