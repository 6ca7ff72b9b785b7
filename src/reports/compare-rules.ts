import { mean } from '../base/averages';
import type { Benchmark } from '../benchmarks/types';
import type { ScoringRule } from '../scoring/types';
import {
  accuracyFigure,
  applicable,
  closedRows,
  countFigure,
  idsOf,
  plainFigure,
  type CreditOf,
} from './figures';
import { inDimension } from './groups';
import type { Figure, QuestionRow, RuleComparison, Table } from './types';

/** Closed questions differ by their mark, and open ones by the text that is scored. */
export const rulesDiffer = (row: QuestionRow): boolean =>
  row.credit === null
    ? row.reading?.prediction !== row.otherReading?.prediction
    : row.credit !== row.otherCredit;

export function compareRules(
  rows: QuestionRow[],
  runRule: ScoringRule,
  { title, table, officialRule }: Benchmark,
): { rules: RuleComparison; table: Table } {
  const dimensions = table?.dimensions ?? [];
  const creditUnder =
    (rule: ScoringRule): CreditOf =>
    (row) =>
      rule === runRule ? row.credit : row.otherCredit;
  const standard = (part: QuestionRow[]): Figure => accuracyFigure(part, creditUnder('standard'));
  const official = (part: QuestionRow[]): Figure => accuracyFigure(part, creditUnder('official'));
  const asScorerPrints = (part: QuestionRow[]): Figure => {
    const closed = closedRows(part);
    const credits = closed.map((row) => creditUnder('official')(row) ?? 0);
    return plainFigure(mean(credits), 'percent', closed, closed.length);
  };
  const differing = (part: QuestionRow[]): Figure =>
    countFigure(closedRows(part).filter(rulesDiffer), closedRows(part).length);

  const parts = [rows, ...dimensions.map((name) => inDimension(rows, name))];
  const line = (label: string, figureOf: (part: QuestionRow[]) => Figure): Table['rows'][0] => ({
    label,
    cells: parts.map(figureOf).map(applicable),
  });
  const lacksReplies = closedRows(rows).some(({ credit }) => credit === null);
  return {
    rules: {
      accuracy: { standard: standard(rows), official: official(rows) },
      officialScorer: asScorerPrints(rows),
      differingIds: idsOf(rows.filter(rulesDiffer)),
    },
    table: {
      id: 'rules',
      title: 'Under both scoring rules',
      note: `Standard reads a reply as a careful person would. Official reproduces ${officialRule?.by ?? title}’s scorer, and is the one to set beside the paper. The other tables use ${runRule}.`,
      rowHeading: 'Rule',
      columns: [table?.pooled.heading ?? 'Accuracy', ...dimensions],
      rows: [
        line('Standard', standard),
        line('Official', official),
        ...(lacksReplies ? [line('Official, with no reply as wrong', asScorerPrints)] : []),
        line('Questions marked differently', differing),
      ],
    },
  };
}
