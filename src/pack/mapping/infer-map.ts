import { joinedKeys, nameKey, nameKeys as keys } from '../../base/name-key';
import { extensionOf } from '../../base/paths';
import { listed } from '../../base/wording';
import { quoted } from '../problems';
import { letterIn } from '../questions/answer';
import { cellText, optionalText } from '../questions/cells';
import { asksSomething, columnsOf, NAMES_AN_ANSWER } from '../questions/columns';
import { countingOf, numbersIn } from '../questions/counting';
import { isTypeName } from '../questions/question-type';
import { idIn, offeredBy, saysWithheld, type AnswersApart } from './apply-map';
import { columnsNamedBy, usualMap } from './columns-of-map';
import { findOptions } from './find-options';
import { findVideo } from './find-video';
import { sampleOf, shareOf } from './sample-rows';
import type { ColumnMap, Sheet } from './types';

/** Here the second part says more of a column than the first. */
const joined = (firsts: string, seconds: string): string[] => joinedKeys(firsts, seconds, 'second');

const RIGHT = 'correct right gt gold true';
const POSITIONS = [
  ...joined(`answer ans ${RIGHT} correct_answer correct_option`, 'idx id index position'),
  ...keys('correct_choice idx_correct'),
];

/** What benchmarks call a column that a table lacks under its usual names, the most trusted first. */
const OTHER_NAMES = {
  answer: [
    ...POSITIONS,
    ...joined(RIGHT, 'answer ans option label letter answer_label answer_letter'),
    ...keys('answer_letter answer_label gt truth ans'),
  ],
  id: [...keys('uid'), ...joined('q qa question sample record example', 'uid id idx'), 'key'],
  evidence: keys('ts time_reference clue_intervals'),
};

/** These may hold anything. One counts where nothing else could, and options show that it fits. */
const WEAK_ANSWERS = keys('label target solution correct gold');

/** What else a pack holds, which shows what a table's columns are. */
export interface Surroundings {
  apart: AnswersApart[];
  /** The `joinedStem` of each video file. */
  videos: ReadonlySet<string>;
  /** Some table has questions under a usual name, so one with mere prompts is a log of some kind. */
  hasQuestions: boolean;
}

/** `note` says which columns were known by what they hold. With a `doubt`, the table must not be used. */
export interface Inferred {
  map: ColumnMap;
  note?: string;
  doubt?: string;
}

/**
 * A map for a table that is no known benchmark's and cannot be read under the usual names. Nothing
 * for one that can, or that lacks a column.
 */
export function inferMap(sheet: Sheet, around: Surroundings): Inferred | undefined {
  const usual = usualMap(sheet.columns);
  const question = usual.question ?? findQuestion(sheet, around);
  if (!question || !sheet.rows.length || columnsOf(sheet.columns).distractors.length)
    return undefined;
  const found = withOtherColumns(sheet, usual, question, around);
  if (!found || 'map' in found) return found;
  const taken = (['question', 'video', 'options'] as const).flatMap((field) => {
    const names = [found[field] ?? []].flat();
    const isOwn = names.length && String(names) !== String(usual[field]);
    return isOwn ? `${names.map(quoted).join(', ')} as the ${field}` : [];
  });
  const note = `Columns with names of their own were read: ${listed(taken)}.`;
  return { map: found, ...(taken.length > 0 && { note }) };
}

/** The one column that is called so in short, or whose texts ask something. */
function findQuestion({ columns, rows }: Sheet, around: Surroundings): string | undefined {
  const called = columns.find((name) =>
    /^(?:q|question)(?:body|text|content|stem)?$/.test(nameKey(name)),
  );
  if (called ?? around.hasQuestions) return called;
  const sample = sampleOf(rows);
  const asking = columns.filter(
    (name) => shareOf(sample, (cells) => asksSomething(cells[name])) > 0.5,
  );
  return asking.length === 1 ? asking[0] : undefined;
}

function withOtherColumns(
  sheet: Sheet,
  usual: ColumnMap,
  question: string,
  { apart, videos }: Surroundings,
): ColumnMap | Inferred | undefined {
  const { columns, rows } = sheet;
  const named = (names: string[]): string[] =>
    names.flatMap((key) => columns.find((column) => nameKey(column) === key) ?? []);
  const other = (field: keyof typeof OTHER_NAMES): string | undefined =>
    named(OTHER_NAMES[field])[0];

  const kinds = new Set(valuesOf(sheet, usual.type));
  const hasTypes = [...kinds].every(isTypeName);
  // A `key` may as well be the answer, or the video.
  const isId = (name: string): boolean =>
    nameKey(name) !== 'key' ||
    (rows.length > 5 && new Set(valuesOf(sheet, name)).size === rows.length);
  const [id] = usual.id.length ? usual.id : named(OTHER_NAMES.id).filter(isId);
  const map: ColumnMap = {
    ...usual,
    question,
    video: findVideo(sheet, { ...usual, question }, videos),
    evidence: usual.evidence ?? other('evidence'),
    id: id ? [id] : [],
    // Beside a question under Q, a lone A is its answer.
    options: usual.options.filter((name, _, all) => all.length > 1 || nameKey(name) !== 'a'),
    ...(!hasTypes && { type: undefined, task: usual.task ?? usual.type }),
  };
  if (id && map.video && id !== map.video && startAgain(sheet, id, map.video))
    map.id = [map.video, id];

  // Beside a position, a list of `answers` is the options.
  const lacksOptions = !sampleOf(rows).some((cells) => offeredBy(cells, map).length);
  const answers = [...named(POSITIONS), usual.answer, other('answer'), ...named(WEAK_ANSWERS)];
  const doubts: Inferred[] = [];
  for (const answer of new Set(lacksOptions ? answers : [])) {
    const isWeak = WEAK_ANSWERS.includes(nameKey(answer ?? ''));
    if (!answer || (isWeak && (usual.answer ?? other('answer')))) continue;
    const found = findOptions(sheet, { ...map, answer });
    if (found && 'options' in found) return withAnswer(sheet, { ...map, answer, ...found });
    if (found) doubts.push({ map: { ...map, answer }, ...found });
  }
  if (doubts.length) return doubts[0];

  const hasAnswers = valuesOf(sheet, usual.answer).length > 0;
  // One unknown type is more likely a slip than a category.
  const hasCategories =
    nameKey(usual.type ?? '') === 'type' &&
    kinds.size > 0 &&
    ![...kinds].some(isTypeName) &&
    (kinds.size > 1 || rows.length >= 10 || sheet.isNested);
  const isUsual =
    usual.question && map.video === usual.video && map.id.length < 2 && !hasCategories;
  const gains =
    (sheet.isNested && (map.evidence !== usual.evidence || id !== usual.id[0])) ||
    rows.filter(({ cells }) => saysWithheld(cells, map)).length > rows.length / 4;
  if (hasAnswers) return isUsual && !gains ? undefined : map;

  const unanswered = { ...map, answer: undefined };
  const rivals = possibleAnswers(sheet, unanswered);
  const hasOptions = offeredBy(rows[0]!.cells, map).length > 1;
  const [weak] = named(hasOptions ? WEAK_ANSWERS : usual.question ? [] : ['a']);
  const isAlone = !hasOptions || rivals.every((it) => it === weak);
  const answer = other('answer') ?? (isAlone ? weak : undefined);
  if (answer && valuesOf(sheet, answer).length) return withAnswer(sheet, { ...map, answer });
  if (rivals.length || !id || !map.video) return undefined;
  const isAnswered = ({ cells }: Sheet['rows'][number]): boolean =>
    apart.some(({ byId }) => byId.has(idIn(cells, map)));
  // A spreadsheet without answers is more likely unfinished than a test split.
  const isPublished =
    /json|parquet/.test(extensionOf(sheet.file)) || /(?<![a-z])test(?![a-z])/i.test(sheet.file);
  return isPublished || rows.some(isAnswered) ? unanswered : undefined;
}

const valuesOf = ({ rows }: Sheet, column: string | undefined): string[] =>
  column ? rows.flatMap(({ cells }) => optionalText(cells[column]) || []) : [];

/** Whether the ids count each video's questions, and are not a few slips. */
function startAgain({ rows }: Sheet, id: string, video: string): boolean {
  const filled = rows.filter(({ cells }) => cellText(cells[id]));
  const ids = new Set(filled.map(({ cells }) => cellText(cells[id])));
  if (filled.length < Math.max(rows.length, 4) || ids.size > filled.length * 0.75) return false;
  const pairs = new Set(
    filled.map(({ cells }) => `${cellText(cells[video])}\n${cellText(cells[id])}`),
  );
  return pairs.size >= filled.length * 0.9;
}

/** A column that is named for positions holds them, even where the options are numbers. */
function withAnswer({ rows }: Sheet, map: ColumnMap): ColumnMap | undefined {
  if (!POSITIONS.includes(nameKey(map.answer!))) return map;
  const cases = rows.flatMap(({ cells }) => {
    const numbers = numbersIn(cells[map.answer!]);
    return numbers ? { numbers, options: offeredBy(cells, map) } : [];
  });
  if (!cases.length)
    return rows.some(({ cells }) => letterIn(cellText(cells[map.answer!])))
      ? map
      : { ...map, answerForm: 'from-0' };
  if (cases.some(({ numbers }) => numbers.includes(0))) return { ...map, answerForm: 'from-0' };
  if (cases.some(({ numbers, options }) => numbers.includes(options.length)))
    return { ...map, answerForm: 'from-1' };
  // Each row then says that the table does not show where its numbers start.
  return countingOf(cases).kind === 'positions' ? map : undefined;
}

/** The columns that a map leaves, and that may hold the answers. With any, none are withheld. */
export function possibleAnswers(sheet: Sheet, map: ColumnMap): string[] {
  const used = columnsNamedBy(map);
  const rows = sampleOf(sheet.rows);
  const offered = rows.map((cells) => offeredBy(cells, map));
  return sheet.columns.filter((column) => {
    const texts = rows.map((cells) => optionalText(cells[column]).replace(/^-1(\.0)?$/, ''));
    if (used.includes(column) || !texts.some(Boolean)) return false;
    if (NAMES_AN_ANSWER.test(nameKey(column))) return true;
    if (new Set(texts).size < Math.min(2, rows.length)) return false;
    const couldAnswer = (text: string, at: number): boolean => {
      const options = offered[at]!;
      if (!options.length) return /\p{L}/u.test(text) && !/[/_]|\.\w+$/.test(text);
      const isPosition = numbersIn(text)?.every((number) => number <= options.length);
      return Boolean(isPosition || letterIn(text)) || options.includes(text);
    };
    return (
      !NEVER_ANSWERS.test(nameKey(column)) && texts.filter(couldAnswer).length > texts.length * 0.8
    );
  });
}

const NEVER_ANSWERS = /(?:type|category|level|task|group\d*|id|index|name|title|genre|domain)$/;
