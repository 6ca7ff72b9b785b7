import { sum } from '../base/averages';
import type { Cost } from '../evaluation/cost';
import { exportedSettings } from './exported-settings';
import type { FigureJson, GroupsJson, PublishedJson, ReportJson } from './file-types';
import { coverageLabel } from './format';
import { usageFields } from './predictions/usage-fields';
import type { AccuracyGroup, Figure, Published, Report, Table } from './types';

const REPORT_FORMAT = 1;

export function figureFields(figure: Figure): FigureJson {
  const { value, low, high, n, videos, worlds, planned, intervalMethod, participants } = figure;
  return { value, low, high, n, planned, videos, worlds, participants, interval: intervalMethod };
}

function groupFields(groups: AccuracyGroup[]): GroupsJson {
  return Object.fromEntries(
    groups.map(({ name, accuracy, chance }) => [
      name,
      { ...figureFields(accuracy), chance: chance.value },
    ]),
  );
}

function tableFields({ title, note, columns, rows }: Table): object {
  const cellFields = (cells: (Figure | null)[]): object =>
    Object.fromEntries(columns.map((column, at) => [column, cells[at] && figureFields(cells[at])]));
  return {
    title,
    note,
    rows: Object.fromEntries(rows.map(({ label, cells }) => [label, cellFields(cells)])),
  };
}

function publishedFields({ columns, own, rows, sources, differences }: Published): PublishedJson {
  const byColumn = <Value>(values: Value[]): Record<string, Value> =>
    Object.fromEntries(columns.map((column, at) => [column, values[at]!]));
  return {
    this_run: byColumn(own.figures.map(figureFields)),
    scores: rows.map(({ model, frames = null, values }) => ({
      model,
      frames,
      accuracy: byColumn(values.map((percent) => Math.round(percent * 100) / 10_000)),
    })),
    sources,
    differences: differences.map(({ setting, ours, theirs }) => ({
      setting,
      this_run: ours,
      published: theirs,
    })),
  };
}

function costFields({ knownUsd, known, unknown, possiblyBilled }: Cost): object {
  const isKnown = !unknown && (known > 0 || !possiblyBilled);
  return { usd: isKnown ? knownUsd : null, known_usd: knownUsd, priced: known, unpriced: unknown };
}

/** The content of `report.json`. Scores are fractions, except the judge's 1 to 5. */
export function reportJson(report: Report): ReportJson {
  const { run, coverage, rules, errorAnalysis, spending, twins } = report;
  const { answered, ...withoutAnswer } = report.idsByStatus;
  return {
    format: REPORT_FORMAT,
    complete: report.complete,
    counts: report.counts,
    fallbacks: Object.fromEntries(report.fallbacks.map(({ kind, count }) => [kind, count])),
    accuracy: figureFields(report.accuracy),
    chance: report.chance.value,
    twins: twins && {
      ...figureFields(twins.both),
      chance: twins.chance.value,
      picture: { ...figureFields(twins.picture.both), chance: twins.picture.chance.value },
    },
    levels: groupFields(report.levels),
    trials: report.trials && {
      accuracies: report.trials.accuracies,
      sd: report.trials.standardDeviation,
      changed: report.trials.changedIds.length,
    },
    mean_over_dimensions: figureFields(report.meanOverDimensions),
    mean_over_tasks: figureFields(report.meanOverTasks),
    dimensions: groupFields(report.dimensions),
    tasks: groupFields(report.tasks),
    types: groupFields(report.types),
    metrics: Object.fromEntries(
      report.metrics.map(({ metric, figure, method, unscoredIds, error }) => [
        metric,
        { ...figureFields(figure), method, unscored: unscoredIds.length, error },
      ]),
    ),
    coverage: {
      label: coverageLabel(report),
      partial: coverage.partial,
      scored: coverage.scored,
      in_run: coverage.inRun,
      in_pack: coverage.inPack,
      videos_scored: coverage.videosScored,
      videos_in_run: coverage.videosInRun,
    },
    notices: report.notices.map(({ severity, message }) => ({ severity, message })),
    question_ids: withoutAnswer,
    rules: rules && {
      standard: figureFields(rules.accuracy.standard),
      official: figureFields(rules.accuracy.official),
      official_scorer: figureFields(rules.officialScorer),
      differing: rules.differingIds,
    },
    published: report.published && publishedFields(report.published),
    error_analysis: errorAnalysis && {
      medians: errorAnalysis.medians,
      selected: errorAnalysis.selectedIds,
      ...tableFields(errorAnalysis.table),
    },
    tables: Object.fromEntries(report.tables.map((table) => [table.id, tableFields(table)])),
    usage: usageFields(spending.usage),
    cost: {
      answers: costFields(spending.answers),
      judge: costFields(spending.judge),
      error_labels: costFields(spending.errorLabels),
      possibly_billed: sum(
        [spending.answers, spending.judge].map(
          ({ possiblyBilled }) => possiblyBilled?.requests ?? 0,
        ),
      ),
    },
    prompt_cache: spending.promptCache && {
      input_tokens: spending.promptCache.inputTokens,
      cached_tokens: spending.promptCache.cachedTokens,
      saved_usd: spending.promptCache.savedUsd,
    },
    run: { id: run.id, created_at: new Date(run.createdAtMs).toISOString() },
    settings: exportedSettings(report),
  };
}
