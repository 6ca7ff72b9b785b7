import { parseShallowJson } from '../../pack/json-depth';
import { nameKey } from '../../pack/name-key';
import type { TableRow } from '../../pack/tables/read-table';
import { textOf } from '../../pack/text-of';

const keys = (names: string): string[] => names.split(' ').map(nameKey);

/** Each field's usual names, in order of preference. */
const COLUMNS = {
  id: keys(
    'question_id qid id q_uid question_idx question_no question_number sample_id item_id uid 问题编号 题号 编号',
  ),
  /** Other tools number their rows, which says nothing of which question a row is. */
  rowNumber: keys('index doc_id idx'),
  question: keys('question question_text 问题'),
  video: keys('video video_id video_name 视频'),
  prediction: keys(
    'prediction predictions pred predicted predicted_answer pred_answer model_prediction model_answer 预测 模型回答',
  ),
  raw: keys(
    'raw_response response model_response raw_output model_output output completion reply generated_text generation filtered_resps resps 回答',
  ),
  extracted: keys('extracted_answer parsed_pred'),
  answer: keys('answer 答案'),
  status: keys('status'),
  error: keys('error error_message'),
  finish: keys('finish finish_reason stop_reason'),
  options: keys('options'),
  correctLabels: keys('correct_labels'),
  model: keys('model model_name model_id'),
  seed: keys('prompt_seed'),
};
export type Field = keyof typeof COLUMNS;

/** Where an lmms-eval sample without `doc` has its id. The second is that tool's older spelling. */
const LMMS_METRICS = ['videomme_perception_score', 'videomme_percetion_score', 'lvb_acc'];

const KNOWN = new Set(Object.values(COLUMNS).flat());
export const isPredictionColumn = (name: string): boolean => KNOWN.has(nameKey(name));

/** A row of a predictions file, whose fields answer to any of their usual names. */
export class PredictionRow {
  readonly where: string;
  /** Under the names as written, for the fields that only Throughline writes. */
  readonly cells: Record<string, unknown>;
  readonly #byKey = new Map<string, unknown>();

  constructor({ where, cells }: Pick<TableRow, 'where' | 'cells'>) {
    this.where = where;
    this.cells = cells;
    for (const [name, value] of Object.entries(cells).reverse())
      this.#byKey.set(nameKey(name), value);
    // lmms-eval keeps the question under `doc`, and DVBench its settings under `run`.
    this.#lift(cells.doc, ['id', 'question', 'video']);
    this.#lift(cells.run, ['model', 'seed']);
    for (const name of LMMS_METRICS) this.#lift(cells[name], ['id']);
  }

  #lift(nested: unknown, fields: Field[]): void {
    if (typeof nested !== 'object' || !nested) return;
    for (const [name, value] of Object.entries(nested)) {
      const key = nameKey(name);
      const wanted = fields.some((field) => COLUMNS[field].includes(key));
      if (wanted && !this.#byKey.has(key)) this.#byKey.set(key, value);
    }
  }

  /** Undefined when the row has no such column; null is a value. */
  value(field: Field): unknown {
    return this.#byKey.get(COLUMNS[field].find((key) => this.#byKey.has(key)) ?? '\0');
  }

  /** Empty unless the value is text or a number. */
  text(field: Field): string {
    const value = this.value(field);
    return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  }

  /** A list, which a spreadsheet holds as JSON in one cell. */
  list(field: Field): string[] | undefined {
    const value = structured(this.value(field));
    return Array.isArray(value) ? value.map(textOf) : undefined;
  }
}

/** A list or object, parsed where a spreadsheet holds it as text. */
export function structured(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return parseShallowJson(value);
  } catch {
    return value;
  }
}
