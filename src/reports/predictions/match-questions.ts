import { groupBy } from '../../base/group-by';
import { plainText, wordsOf } from '../../base/plain-text';
import { clipIn } from '../../pack/questions/clip-columns';
import { optionsInText } from '../../pack/questions/options-in-text';
import type { Question } from '../../pack/types';
import type { Field, PredictionRow } from './columns';
import type { Pair } from './file-key';
import { matchByKeys } from './match-by-keys';
import { inOrderOf, listsIn, looseText } from './options-as-shown';

export interface Matcher {
  /** What the row calls its question; empty when it does not say. */
  nameOf(row: PredictionRow): string;
  find(this: void, row: PredictionRow): Question | undefined;
}

/** Spreadsheets turn `007` into `7` or `7.0`. */
const looseId = (id: string): string =>
  plainText(id)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^(\d+)(?:\.0+)?$/, (_, digits: string) => digits.replace(/^0+(?=\d)/, ''));
const videoName = (path: string): string => looseId(path.replace(/^.*[/\\]|\.[a-z]\w{1,3}$/gi, ''));

const only = (found: Question[] = []): Question | undefined =>
  found.length === 1 ? found[0] : undefined;

/** Ids that start again with each video are joined to its name. */
export function idFinder(
  questions: Question[],
): (id: string, video: string) => Question | undefined {
  const exact = new Map(questions.map((question) => [question.id, question]));
  let groups: Map<string, Question[]> | undefined;
  const loose = (id: string): Question[] | undefined =>
    (groups ??= groupBy(questions, (each) => looseId(each.id))).get(looseId(id));
  return (id, video) =>
    exact.get(id) ??
    only(loose(id)) ??
    (video ? (exact.get(`${video}_${id}`) ?? only(loose(`${videoName(video)}_${id}`))) : undefined);
}

/**
 * By id where the file has ids, and else by the questions' words. A row's number counts only where
 * it is the id, or every prompt bears it out.
 */
export function questionMatcher(rows: PredictionRow[], questions: Question[]): Matcher | undefined {
  const withId = idFinder(questions);
  const byId = (field: 'id' | 'rowNumber'): Matcher => ({
    nameOf: (row) => row.text(field),
    find: (row) => withId(row.text(field), row.text('video')),
  });
  const has = (field: Field): boolean => rows.some((row) => row.text(field));
  const worded = (['question', 'prompt'] as const).find(has);

  // Inspect numbers the samples that have no id, and a pack's ids may be other numbers.
  const known = worded ? rows.filter(byId('id').find) : [];
  const isOwnPrompt = (row: PredictionRow): boolean =>
    worded === 'question' || isWordedAs(row.text('prompt'), byId('id').find(row)!);
  if (has('id') && (!worded || known.filter(isOwnPrompt).length > known.length / 2))
    return byId('id');
  if (worded === 'prompt') {
    const byPlace = {
      ...byId('rowNumber'),
      find: (row: PredictionRow) => questions[Number(row.text('rowNumber') || NaN)],
    };
    const isBorneOut = ({ find }: Matcher): boolean =>
      rows.every((row) => find(row) && isPromptOf(find(row)!, row));
    const numbered = [byId('rowNumber'), byPlace].find(isBorneOut);
    if (numbered) return numbered;
  }
  const byWords = worded && byText(rows, questions, worded);
  if (byWords && (worded === 'question' || rows.some((row) => byWords.fitting(row).length)))
    return byWords;
  if (has('id')) return byId('id');
  // Row numbers from 0 against ids from 1 would match nearly all, each to the wrong question.
  if (rows.every(byId('rowNumber').find)) return byId('rowNumber');
  const byKeys = matchByKeys(rows, questions);
  return byKeys.size ? { nameOf: ({ where }) => where, find: (row) => byKeys.get(row) } : undefined;
}

/** Whether the file counts the questions from 0 and the pack from 1, or the other way round. */
export function isOffByOne(rows: PredictionRow[], questions: Question[]): boolean {
  if (rows.length !== questions.length || rows.length < 4) return false;
  const ids = new Set(questions.map(({ id }) => id));
  const fits = (shift: number): boolean =>
    rows.every((row) => ids.has(String(Number(row.text('id') || NaN) + shift)));
  return !fits(0) && (fits(1) || fits(-1));
}

const lettersOf = (text: string): string => wordsOf(text).join('');

/** A prompt may hold more than the question, and options may stand between its lines. */
export function isWordedAs(written: string, { text }: Question): boolean {
  if (written === text) return true;
  const letters = lettersOf(written);
  return text.split('\n').every((line) => letters.includes(lettersOf(line)));
}

function isPromptOf(question: Question, row: PredictionRow): boolean {
  const prompt = lettersOf(row.text('prompt'));
  const listed = question.type === 'truefalse' ? [] : question.options;
  const parts = [...question.text.split('\n'), ...listed];
  return parts.every((part) => prompt.includes(lettersOf(part)));
}

/** Finds the questions whose first line starts a line of a prompt, or follows a colon or a stop. */
function promptReader(questions: Question[]): (prompt: string) => Question[] {
  const opening = (text: string): string => lettersOf(text.split(/[\n?？]/, 1)[0]!);
  const byOpening = groupBy(questions, ({ text }) => opening(text));
  return (prompt) => {
    const starts = [...prompt.matchAll(/^|[:：.>] ?/gm)].map((it) => it.index + it[0].length);
    const openings = new Set(starts.map((at) => opening(prompt.slice(at, at + LONGEST_OPENING))));
    const found = [...openings]
      .flatMap((each) => (each && byOpening.get(each)) || [])
      .filter((question) => isWordedAs(prompt, question));
    const longest = found.reduce((most, { text }) => Math.max(most, text.length), 0);
    return found.filter(({ text }) => text.length === longest);
  };
}

const LONGEST_OPENING = 600;

/** Benchmarks repeat a question, and then its video, its clip or its options say which is meant. */
function byText(
  rows: PredictionRow[],
  questions: Question[],
  field: 'question' | 'prompt',
): Matcher & { fitting(row: PredictionRow): Question[] } {
  const texts = groupBy(questions, ({ text }) => looseText(text));
  const inVideo = groupBy(
    questions,
    ({ text, video }) => `${videoName(video)}\n${looseText(text)}`,
  );
  const videos = new Set(questions.map(({ video }) => videoName(video)));
  // Some files name videos by a number of their own.
  const namesVideos =
    rows.filter((row) => videos.has(videoName(row.text('video')))).length > rows.length / 2;
  let inPrompt: ReturnType<typeof promptReader> | undefined;
  const turns = new Map<Question, number>();

  function fitting(row: PredictionRow): Question[] {
    const written = row.text(field);
    const text =
      [written, optionsInText(written)?.text ?? ''].map(looseText).find((it) => texts.has(it)) ??
      looseText((inPrompt ??= promptReader(questions))(written)[0]?.text ?? '');
    const ofVideo = inVideo.get(`${videoName(row.text('video'))}\n${text}`);
    let same = ofVideo ?? ((!namesVideos && texts.get(text)) || []);
    if (same.length < 2) return same;
    const [clip, lists] = [clipOf(row), listsIn(row)];
    const tests: ((question: Question) => boolean)[] = [
      (question) => JSON.stringify(question.clip) === clip,
      (question) => lists.some((list) => inOrderOf(question, list)),
      (question) => lists.some((list) => inOrderOf(question, list) === question),
    ];
    for (const fits of tests) if (same.some(fits)) same = same.filter(fits);
    return same;
  }

  return {
    fitting,
    nameOf: (row) => row.text(field),
    find(row) {
      const same = fitting(row);
      if (same.length < 2) return same[0];
      // A question that a benchmark lists twice has two rows, and either may take either.
      const [first] = same as [Question];
      const contentOf = ({ video, clip, options, answer }: Question): string =>
        JSON.stringify([video, clip, options, answer]);
      if (same.some((other) => contentOf(other) !== contentOf(first))) return undefined;
      const turn = turns.get(first) ?? 0;
      turns.set(first, turn + 1);
      return same[turn % same.length];
    },
  };
}

/** Whether a row names another of the pack's videos than its question's. */
export function videoChecker(questions: Question[]): (pair: Pair) => boolean {
  const videos = new Set(questions.map(({ video }) => videoName(video)));
  return ({ row, question }) => {
    const named = videoName(row.text('video'));
    return videos.has(named) && named !== videoName(question.video);
  };
}

/** As JSON, and empty where the row does not say. */
function clipOf(row: PredictionRow): string | undefined {
  const cells = { start: row.value('start'), end: row.value('end') };
  if (cells.start === undefined && cells.end === undefined) return '';
  try {
    return JSON.stringify(clipIn(cells, { start: 'start', end: 'end' }));
  } catch {
    return '';
  }
}
