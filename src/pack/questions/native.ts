import { hasClozeMask } from '../cloze';
import { dvbenchOrder } from '../dvbench-order';
import { quoted, RowError } from '../problems';
import { optionLetter } from '../question';
import { timeSpanIn } from '../seconds';
import { knownDimension, knownTask } from '../taxonomy';
import type { Question, TimeSpan } from '../types';
import { letterIn, rightOptions } from './answer';
import { cellText, optionalText, tagsFrom } from './cells';
import { evidenceIn } from './evidence';
import { cellOf, distractorsOf, requiredText } from './fields';
import {
  labelledOptions,
  letterInOrder,
  MOST_OPTIONS,
  optionsInCell,
  tidyOptions,
  type Option,
} from './options';
import {
  isShortAnswer,
  statedType,
  typeOfBlank,
  warnOfUnknownTypes,
  type StatedType,
} from './question-type';
import { impliedOptions, isTruthPair, spelledOut, truthOf } from './true-false';
import { markReader, type MarkReader } from './truth-marks';
import type { Importer, Row } from './types';

type Asked = Pick<Question, 'type' | 'text' | 'options' | 'answer' | 'gap'>;

/** Throughline's own table. */
export const nativeImporter: Importer = {
  benchmark: 'native',
  recognises: () => true,
  reader(rows) {
    warnOfUnknownTypes(rows);
    const readMark = markReader(rows.flatMap(bareAnswer));
    return (row) => questionIn(row, readMark);
  },
};

/** The answer of a row without options, unless its type says that the answer is a text. */
function bareAnswer(row: Row): string[] {
  try {
    const isBare = (statedType(row) ?? 'truefalse') === 'truefalse' && !listedOptions(row).length;
    const hasOptionsInText = labelledOptions(requiredText(row, 'question'))?.before;
    return isBare && !hasOptionsInText ? [requiredText(row, 'answer')] : [];
  } catch {
    // The fault is reported when the row itself is read.
    return [];
  }
}

function questionIn(row: Row, readMark: MarkReader): Question {
  const asked = whatIsAsked(row, readMark);
  if (asked.type !== 'cloze' && optionalText(cellOf(row, 'gap_start_s'))) {
    row.warn(`Only a cloze has a gap. This row's type is ${asked.type}, so no subtitle is hidden.`);
  }
  const video = row.columns.fields.video ? requiredText(row, 'video') : '';
  const dimension = optionalText(cellOf(row, 'dimension'));
  const task = optionalText(cellOf(row, 'task'));
  const split = optionalText(cellOf(row, 'split'));
  const typeColumn = row.columns.fields.type;
  const unusedType = typeColumn && !statedType(row) && optionalText(row.cells[typeColumn]);
  return {
    id: optionalText(cellOf(row, 'id')),
    video,
    ...asked,
    ...(dimension && { dimension: knownDimension(dimension) ?? dimension }),
    ...(task && { task: knownTask(task)?.name ?? task }),
    ...(split && { split: /^(train|val|test)$/i.test(split) ? split.toLowerCase() : split }),
    evidence: evidenceIn(cellOf(row, 'evidence'), video, row.warn),
    tags: tagsFrom(row.cells, [...row.columns.tags, ...(unusedType ? [typeColumn] : [])]),
  };
}

function whatIsAsked(row: Row, readMark: MarkReader): Asked {
  const text = requiredText(row, 'question');
  const answer = requiredText(row, 'answer');
  const stated = statedType(row);
  const options = listedOptions(row);
  if (stated === 'exact' || stated === 'open' || stated === 'cloze') {
    if (options.length) {
      const clash = `The type is ${stated}, which takes no options`;
      if (letterIn(answer)) throw new RowError(`${clash}, but the answer is a letter.`);
      row.warn(`${clash}, so those in this row are not shown.`);
    }
    return withTextAnswer(row, stated, text, answer);
  }
  if (options.length) return withOptions(row, stated, text, options);

  const hasLetterAnswer = answer.split(/[;,]/).every((part) => letterIn(part.trim()));
  const inText = stated || hasLetterAnswer ? labelledOptions(text) : undefined;
  if (inText?.before) return withOptions(row, stated, inText.before, inText.options);

  if (stated === 'truefalse') return asTrueOrFalse(text, answer);
  if (stated && stated !== 'fill') {
    throw new RowError('This row has no options. Give a list under "options", or columns A, B, C…');
  }
  if (gapOf(row) || hasClozeMask(text)) return withTextAnswer(row, 'cloze', text, answer);
  const reading = stated ? undefined : readMark(text, answer, row.warn);
  if (reading === 'truefalse') return asTrueOrFalse(text, answer);
  if (reading) return withTextAnswer(row, reading, text, answer);
  if (hasLetterAnswer && /^[A-F]/.test(answer)) {
    throw new RowError(
      `The answer is ${quoted(answer)}, but this row has no options. Give a list under "options" or columns A, B, C…, or set the type to exact if the letter itself is the answer.`,
    );
  }
  if (stated) return withTextAnswer(row, typeOfBlank(text, answer, row.warn), text, answer);
  return withTextAnswer(row, isShortAnswer(answer) ? 'exact' : 'open', text, answer);
}

function asTrueOrFalse(text: string, answer: string): Asked {
  const truth = truthOf(answer) ?? { A: true, B: false }[letterIn(answer) ?? ''];
  if (truth === undefined)
    throw new RowError(`The answer ${quoted(answer)} is neither true nor false.`);
  const indices = [truth ? 0 : 1];
  return {
    type: 'truefalse',
    text,
    options: impliedOptions(answer, text),
    answer: { kind: 'options', indices },
  };
}

function listedOptions(row: Row): Option[] {
  const inColumns = row.columns.options.map(({ column, letter }) => ({
    letter,
    text: cellText(row.cells[column]),
  }));
  const isPlaceholders = inColumns.every(({ text }) => !optionalText(text));
  if (!isPlaceholders) return tidyOptions(inColumns);
  const distractors = distractorsOf(row);
  if (!distractors.length) return optionsInCell(cellOf(row, 'options'));
  // Such a table gives no order, and its own would put every answer first.
  const texts = [requiredText(row, 'answer'), ...distractors];
  const order = dvbenchOrder(requiredText(row, 'question'), texts.length);
  return letterInOrder(order.map((at) => texts[at]!));
}

function withTextAnswer(row: Row, type: Asked['type'], text: string, answer: string): Asked {
  const cell = cellOf(row, 'answer');
  if (typeof cell === 'object' && !(Array.isArray(cell) && cell.length === 1)) {
    throw new RowError(
      `The answer to a question of type ${type} is one text, not a list or object.`,
    );
  }
  const gap = type === 'cloze' ? gapOf(row) : undefined;
  return { type, text, options: [], answer: { kind: 'text', text: answer }, ...(gap && { gap }) };
}

function gapOf(row: Row): TimeSpan | undefined {
  const start = optionalText(cellOf(row, 'gap_start_s'));
  const end = optionalText(cellOf(row, 'gap_end_s'));
  return start || end ? timeSpanIn(start, end, 'gap_') : undefined;
}

function withOptions(
  row: Row,
  stated: StatedType | undefined,
  text: string,
  options: Option[],
): Asked {
  checkOptions(options, stated, row);
  const indices = answerAmong(row, options, stated);
  const inferred = indices.length > 1 ? 'multi' : isTruthPair(options) ? 'truefalse' : 'choice';
  const type = !stated || stated === 'options' || stated === 'fill' ? inferred : stated;
  if (type !== 'multi' && indices.length > 1) {
    throw new RowError(
      `The type is ${type}, but the answer names ${indices.length} options. Use the type multi.`,
    );
  }
  // Spreadsheets and JSON change the case of "true" and "false".
  const isPair = isTruthPair(options);
  const texts = options.map((option) =>
    isPair || /^(true|false)$/i.test(option.text) ? spelledOut(option.text, text) : option.text,
  );
  return { type, text, options: texts, answer: { kind: 'options', indices } };
}

function answerAmong(row: Row, options: Option[], stated: StatedType | undefined): number[] {
  const answer = requiredText(row, 'answer');
  // Beside distractors the answer is a text, even when that text is a letter.
  const at = distractorsOf(row).length ? options.findIndex(({ text }) => text === answer) : -1;
  if (at >= 0) return [at];
  const isRunOfLetters = stated === 'multi' && /^[A-Z]{2,}$/i.test(answer);
  const isText = options.some(({ text }) => text.toLowerCase() === answer.toLowerCase());
  return rightOptions(
    isRunOfLetters && !isText ? [...answer] : cellOf(row, 'answer'),
    options,
    row.warn,
  );
}

function checkOptions(options: Option[], stated: StatedType | undefined, { warn }: Row): void {
  const count = options.length;
  if (count === 1) {
    throw new RowError(
      `The only option is ${quoted(options[0]!.text)}. Separate options with | or with line breaks.`,
    );
  }
  if (count > MOST_OPTIONS)
    throw new RowError(`This row has ${count} options; the most is ${MOST_OPTIONS}.`);
  if (stated === 'truefalse' && count !== 2) {
    throw new RowError(`The type is truefalse, but this row has ${count} options.`);
  }
  const repeated = options.find(({ text }, at) => options.findIndex((o) => o.text === text) < at);
  if (repeated) warn(`The option ${quoted(repeated.text)} is listed twice.`);
  const moved = options.findIndex(({ letter }, at) => letter !== optionLetter(at));
  if (moved >= 0) {
    const shownAs = optionLetter(moved);
    warn(`Option ${shownAs} is empty, so option ${options[moved]!.letter} is shown as ${shownAs}.`);
  }
}
