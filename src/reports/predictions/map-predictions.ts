import { groupBy } from '../../base/group-by';
import { nameKey } from '../../base/name-key';
import { isJsonObject } from '../../formats/json';
import type { AnswerForm } from '../../pack/mapping/types';
import { optionLetter } from '../../pack/question';
import { cellText, columnsIn } from '../../pack/questions/cells';
import type { Table, TableRow } from '../../pack/tables/types';
import type { Question } from '../../pack/types';

export type RowKey =
  | { kind: 'id'; columns: string[] }
  /** The column holds the question's words, alone or inside a prompt. */
  | { kind: 'text'; column: string }
  /** The column counts the pack's questions, in their order. */
  | { kind: 'position'; column: string; first: 0 | 1 };

export interface PredictionMap {
  key: RowKey;
  reply: string;
  replyForm: Exclude<AnswerForm, 'text'>;
}

export interface MappedPrediction {
  row: TableRow;
  /** Absent when the row fits no question, or several. */
  question: Question | undefined;
  /** What the row calls its question. */
  name: string;
  reply: unknown;
  /** The question or prompt as the row has it, which shows whether it is paired rightly. */
  asked: string;
}

/** Adds the fields of nested objects as columns, such as `doc.question`. */
export function withNestedColumns(table: Table): Table {
  const flat = (cells: TableRow['cells']): [string, unknown][] =>
    Object.entries(cells).flatMap(([name, cell]): [string, unknown][] =>
      isJsonObject(cell)
        ? flat(cell).map(([inner, value]) => [`${name}.${inner}`, value])
        : [[name, cell]],
    );
  const rows = table.rows.map((row) => ({ ...row, cells: Object.fromEntries(flat(row.cells)) }));
  return { ...table, rows, columns: columnsIn(rows) };
}

export function mapPredictions(
  rows: TableRow[],
  { key, reply, replyForm }: PredictionMap,
  questions: Question[],
): MappedPrediction[] {
  const find = finder(key, questions);
  const columns = key.kind === 'id' ? key.columns : [key.column];
  return rows.map((row) => {
    const name = columns.map((column) => cellText(row.cells[column])).join('_');
    const question = find(name);
    const said = row.cells[reply];
    const number = cellText(said);
    const at = Number(number) - (replyForm === 'from-1' ? 1 : 0);
    const isPosition = replyForm !== 'auto' && /^\d+(\.0+)?$/.test(number) && question?.options[at];
    const asked = key.kind === 'text' ? name : askedIn(row);
    return { row, question, name, asked, reply: isPosition ? optionLetter(at) : said };
  });
}

/** lmms-eval calls its prompt `input`, a name that other tools give to a file. */
const askedIn = ({ cells }: TableRow): string =>
  cellText(
    ('doc_id' in cells ? cells.input : undefined) ?? cells.question ?? cells['doc.question'],
  );

function finder(key: RowKey, questions: Question[]): (name: string) => Question | undefined {
  if (key.kind === 'position') {
    return (name) => (/^\d+(\.0+)?$/.test(name) ? questions[Number(name) - key.first] : undefined);
  }
  if (key.kind === 'id') {
    const byId = new Map(questions.map((question) => [question.id, question]));
    return (name) => byId.get(name);
  }
  const byText = groupBy(questions, ({ text }) => nameKey(text));
  const longestFirst = [...byText.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
  return (name) => {
    const prompt = nameKey(name);
    const text = byText.has(prompt) ? prompt : longestFirst.find((each) => prompt.includes(each));
    const same = byText.get(text ?? '') ?? [];
    // Benchmarks repeat a question for many videos, and then only the options tell them apart.
    const fitting =
      same.length > 1
        ? same.filter(({ options }) => options.every((option) => prompt.includes(nameKey(option))))
        : same;
    return fitting.length === 1 ? fitting[0] : undefined;
  };
}

/** What says that a request failed, that a reply was cut off, or what its letters stand for. */
const OUTCOME_COLUMNS =
  /^(status|error|errormessage|finish|finishreason|stopreason|model(name|id)?|promptseed|options|choices|candidates|correctlabels)$/;

/** An ordinary predictions file, with each row on the line of its own number for error messages. */
export function mappedPredictionsText(mapped: MappedPrediction[]): string {
  const lines: string[] = [];
  for (const { row, question, name, reply, asked } of mapped) {
    const outcome = Object.entries(row.cells).flatMap(([column, cell]) => {
      const key = nameKey(column.replace(/^run\./, ''));
      return OUTCOME_COLUMNS.test(key) ? [[key, cell]] : [];
    });
    while (lines.length < row.number - 1) lines.push('');
    const question_id = question?.id ?? `unmatched: ${name.slice(0, 60)}`;
    const shown = question && asked && { question: asked };
    const line = { ...Object.fromEntries(outcome), question_id, ...shown, prediction: reply };
    lines.push(JSON.stringify(line));
  }
  return lines.join('\n');
}
