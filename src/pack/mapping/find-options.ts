import { groupBy } from '../../base/group-by';
import { nameKey } from '../../base/name-key';
import { fileKind } from '../file-kinds';
import { quoted } from '../problems';
import { letterIn } from '../questions/answer';
import { cellText, structureIn } from '../questions/cells';
import { numbersIn, valueOf } from '../questions/counting';
import { labelledOptions, splitLabel } from '../questions/options';
import { typeNamed } from '../questions/question-type';
import type { TableRow } from '../tables/types';
import { offeredBy } from './apply-map';
import { columnsNamedBy } from './columns-of-map';
import { sampleOf, shareOf } from './sample-rows';
import type { ColumnMap, Sheet } from './types';

const OF_OPTIONS = /choice|option|mcq|cand|^ans(?:wer)?s?$/;
const OF_OTHERS =
  /wrong|distract|negative|correct|pred|model|prob|score|accept|alias|valid|syn|^tags?$|keyword|explan/;
const IN_A_SERIES = /(?<=\D)\d\W*$|[\W_][a-hA-H]$|(?<=[a-z])[A-H]$/;
/** Fewer rows could fit a list with any other name by chance. */
const FEWEST_ROWS = 8;
const MOST_UNNAMED = 10;

/** A small number answers these as it stands. */
const ASKS_FOR_NUMBER =
  /\b(?:how (?:many|much|often|long|old)|number|count|wie ?viele?|combien|cu[aá]nt[oa]s|quant[oaie]s?)\b|сколько|多少|几|幾|いくつ|몇|^(?:is|are|was|were|do|does|did|has|have|can)\b/i;

interface Case {
  question: string;
  answer: string;
  texts: string[];
}

/** `maybe`: the answers fit, but could do so by chance. */
type Fit = 'named' | 'sure' | 'maybe' | undefined;

export type FoundOptions = { options: string[] } | { doubt: string };

/**
 * Options under names of the table's own: a list, or a run of columns, that the answers index or are
 * among. Where numbers may or may not be positions in one, no score could be trusted.
 */
export function findOptions(sheet: Sheet, map: ColumnMap): FoundOptions | undefined {
  const sample = sampleOf(sheet.rows).filter((cells) => !takesNoOptions(cells[map.type ?? '']));
  const used = columnsNamedBy(map);
  const free = sheet.columns.filter(
    (name) => !used.includes(name) && !OF_OTHERS.test(nameKey(name)),
  );
  const lists = free.filter((name) => sample.some((cells) => isList(cells[name])));
  const stemOf = (name: string): string => nameKey(name.replace(IN_A_SERIES, ''));
  const inSeries = free.filter((name) => IN_A_SERIES.test(name));
  const series = [...groupBy(inSeries, stemOf).values()]
    .filter(({ length }) => length > 1)
    .map((names) => names.sort((a, b) => nameKey(a).localeCompare(nameKey(b))));
  const others = free.filter((name) => ![lists, ...series].some((it) => it.includes(name)));
  const runs = runsIn(sheet.columns, others, sample);

  const fitOf = (options: string[]): Fit => {
    const cases = sample
      .map((cells) => ({
        question: cellText(cells[map.question!]),
        answer: cellText(cells[map.answer!]),
        texts: offeredBy(cells, { id: [], options, answerForm: 'auto' }),
      }))
      .filter(({ texts, answer }) => texts.length > 1 && answer);
    // Several people's answers to one question repeat each other, and options do not.
    const fitting = cases.filter((it) => new Set(it.texts).size === it.texts.length && isAmong(it));
    if (fitting.length <= cases.length * 0.8) return undefined;
    if (OF_OPTIONS.test(stemOf(options[0]!))) return 'named';
    return cases.length > sample.length / 4
      ? fitByContent(fitting, runs.includes(options))
      : undefined;
  };
  const fits = groupBy([...lists.map((name) => [name]), ...series, ...runs], fitOf);
  const [best, ...rivals] = fits.get('named') ?? fits.get('sure') ?? [];
  if (best && !rivals.length) return { options: best };
  const possible = best ? [best, ...rivals] : fits.get('maybe');
  // An answer in words can be marked without its options.
  if (!possible || shareOf(sample, (cells) => placeOf(cellText(cells[map.answer!])) + 1) < 0.25)
    return undefined;
  const names = possible.map((columns) => columns.map(quoted).join(', ')).join(' or in ');
  return {
    doubt: `The answers may be positions in ${names}, and the table does not show it for certain. Name the options "options" or A, B, C…, or match the columns. If it has none, add a "type" column that says exact.`,
  };
}

const takesNoOptions = (cell: unknown): boolean =>
  ['exact', 'open', 'cloze', 'fill', 'truefalse'].includes(typeNamed(cellText(cell)) ?? '');

const isList = (cell: unknown): boolean =>
  Boolean(structureIn(cell) ?? labelledOptions(cellText(cell))) ||
  /\S ?\| ?\S/.test(cellText(cell));

/** Neighbouring columns of text that is new in most rows or, unlike a tag's, moves between them. */
function runsIn(columns: string[], free: string[], sample: TableRow['cells'][]): string[][] {
  const valuesOf = new Map(
    free.map((name) => [name, new Set(sample.flatMap((cells) => cellText(cells[name]) || []))]),
  );
  const runs: string[][] = [[]];
  columns.forEach((name, at) => {
    const own = [...(valuesOf.get(name) ?? [])];
    const isShared = (text: string): boolean =>
      [at - 1, at + 1].some((next) => valuesOf.get(columns[next]!)?.has(text));
    const isText = shareOf(own, (text) => isWording(text) && !text.includes('_')) > 0.5;
    if (isText && (own.length > Math.max(3, sample.length / 2) || shareOf(own, isShared) > 0.5))
      runs.at(-1)!.push(name);
    else runs.push([]);
  });
  return runs.filter(({ length }) => length > 1);
}

const isWording = (text: string): boolean =>
  /\p{L}/u.test(text) && !fileKind(text) && !text.includes('://');

/** The highest number in an answer, with A as 1. It is -1 for an answer in words. */
function placeOf(answer: string): number {
  const letter = letterIn(answer) ?? splitLabel(answer)?.letter;
  return letter ? letter.charCodeAt(0) - 64 : Math.max(-1, ...(numbersIn(answer) ?? []));
}

const isAmong = ({ answer, texts }: Case): boolean =>
  texts.includes(answer) || (placeOf(answer) >= 0 && placeOf(answer) <= texts.length);

/** For columns whose names say nothing. A run has no stated end, so the answers must fill it. */
function fitByContent(cases: Case[], isRun: boolean): Fit {
  const most = Math.max(...cases.map(({ texts }) => texts.length));
  const areNumbers = ({ texts }: Case): boolean =>
    texts.length > 2 &&
    texts.every((text) => Number.isInteger(valueOf(text)) && valueOf(text) < 100);
  const areCounts = shareOf(cases, areNumbers) > 0.8;
  if (most > MOST_UNNAMED || !(areCounts || shareOf(cases, (it) => it.texts.some(isWording)) > 0.2))
    return undefined;

  const areTexts = shareOf(cases, ({ answer, texts }) => texts.includes(answer)) > 0.8;
  const places = new Set(
    cases.map(({ answer, texts }) => (areTexts ? texts.indexOf(answer) : placeOf(answer))),
  );
  const isEven = shareOf(cases, ({ texts }) => texts.length === most) > 0.8;
  const isSpread = isRun ? places.size === most && most > 2 : places.size >= Math.min(3, most);
  const isShown = cases.length >= FEWEST_ROWS && isSpread;
  if (areTexts) return isShown && isEven && places.size > 2 ? 'sure' : undefined;
  if (shareOf(cases, ({ answer }) => numbersIn(answer)) < 0.2)
    return isShown || !isRun ? 'sure' : 'maybe';
  if (areCounts) return isEven ? 'maybe' : undefined;
  const isMeant = ({ question, answer, texts }: Case): boolean =>
    ASKS_FOR_NUMBER.test(question) || (!isEven && Number(answer) === texts.length);
  // Answers that stop at a list's end in row after row are positions, whatever is asked.
  if (shareOf(cases, isMeant) > 0.5)
    return isShown && isEven && most > 2 && places.size === most && !isRun ? 'maybe' : undefined;
  return isShown ? 'sure' : 'maybe';
}
