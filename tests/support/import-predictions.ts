import { ruleFor } from '../../src/benchmarks/list';
import type { Question } from '../../src/pack/types';
import { importTable, type ImportedPredictions } from '../../src/reports/import-predictions';
import { readPredictionTable } from '../../src/reports/predictions/read-rows';
import type { ScoringRule } from '../../src/scoring/types';

/** A file's predictions for bare questions, which are of no benchmark. */
export async function importPredictions(
  fileName: string,
  bytes: Uint8Array,
  questions: Question[],
  scoring: ScoringRule,
): Promise<ImportedPredictions> {
  const table = await readPredictionTable(fileName, bytes, questions);
  return importTable(fileName, table, questions, { scoring, official: ruleFor('official') });
}
