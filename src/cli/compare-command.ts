import type { Command } from 'commander';
import { join } from 'node:path';
import type { ExportedFile } from '../base/exported-file';
import { groupBy } from '../base/group-by';
import { tell } from '../hosts/node/caller';
import { UsageError } from '../hosts/node/errors';
import { oneOf, somePath } from '../hosts/node/run/flag-values';
import { hasMark, refuseToReplace, writeFiles } from '../hosts/node/run/output-folder';
import { reportWithoutTables } from '../reports/build-report';
import { CHECK_TITLES, reviewerChecks } from '../reports/checks/reviewer-checks';
import type { Check } from '../reports/checks/types';
import { compareRuns, MEASURES, measuresOf } from '../reports/comparison/compare-runs';
import { comparisonFiles, comparisonJson } from '../reports/comparison/comparison-files';
import { differencesSheet, leaderboardSheet } from '../reports/comparison/comparison-sheets';
import { measureLabel } from '../reports/comparison/conclusion';
import type { Measure } from '../reports/comparison/pair-questions';
import { runNames } from '../reports/comparison/run-names';
import type { Comparison } from '../reports/comparison/types';
import { cellText, type Sheet } from '../reports/sheets/sheet';
import type { Report } from '../reports/types';
import type { ScoringRule } from '../scoring/types';
import { limitHeapGrowth } from './heap-growth';
import { loadResults } from './load-input';
import { columns, EXIT, print, printJson, type ExitCode } from './terminal';

interface CompareFlags {
  json?: boolean;
  metric?: Measure;
  scoring?: ScoringRule;
  out?: string;
}

export const withCompareFlags = (command: Command): Command =>
  command
    .argument('<dir...>', 'two or more output folders or run files')
    .option('--json', 'print it all as JSON')
    .addOption(oneOf('--metric <name>', 'what to compare (by default accuracy)', MEASURES))
    .addOption(oneOf('--scoring <rule>', 'mark every run by this rule', ['standard', 'official']))
    .option('--out <dir>', 'also write the tables, charts and methods text here', somePath);

export async function compareCommand(
  paths: string[],
  { json, metric, scoring, out }: CompareFlags,
): Promise<ExitCode> {
  if (paths.length < 2) throw new UsageError('Name two or more output folders to compare.');
  // It holds several runs, where the other commands hold one.
  limitHeapGrowth(15);
  const reports: Report[] = [];
  for (const path of paths) {
    const { run, ...rest } = await loadResults(path, reports[0]?.run.questions);
    const settings = { ...run.settings, scoring: scoring ?? run.settings.scoring };
    reports.push(reportWithoutTables({ ...rest, run: { ...run, settings } }));
  }
  const measure = metric ?? measuresOf(reports)[0] ?? 'accuracy';
  const names = runNames(reports.map(({ run }) => run));
  const comparison = compareRuns(
    reports.map((report, at) => ({ name: names[at]!, report })),
    measure,
  );
  if (comparison.pairs.every(({ pairs }) => !pairs.length)) {
    tellCautions(comparison, paths);
    throw new UsageError(
      `No two of these runs have a question in common with a score for ${measureLabel(measure)}. Compare runs on the same pack and split.`,
    );
  }

  const checks = reviewerChecks(comparison.contenders);
  if (out) await writeComparison(out, comparisonFiles(comparison, checks));
  if (json) printJson(comparisonJson(comparison, checks, paths));
  else print(inWords(comparison, checks, paths));
  tellCautions(comparison, paths);
  return EXIT.complete;
}

async function writeComparison(out: string, files: ExportedFile[]): Promise<void> {
  const names = files.map(({ name }) => name);
  const isEarlierOutput =
    (await hasMark(join(out, 'leaderboard.csv'), /^\W*Run,Rank,/)) &&
    (await hasMark(join(out, 'differences.svg'), /<svg/));
  if (!isEarlierOutput) await refuseToReplace(out, names);
  await writeFiles(out, files);
}

/** Each warning once, with the pairs that it is about unless it is about them all. */
function tellCautions({ pairs, contenders }: Comparison, paths: string[]): void {
  const all = pairs.flatMap(({ a, b, cautions }) => {
    const pair = [a, b].map((each) => paths[contenders.indexOf(each)]).join(' and ');
    return cautions.map((caution) => ({ caution, pair }));
  });
  for (const [caution, each] of groupBy(all, ({ caution }) => caution)) {
    const about = each.length < pairs.length ? `${each.map(({ pair }) => pair).join(', ')}: ` : '';
    tell(`warning: ${about}${caution}`);
  }
}

function table({ title, note, columns: headings, rows }: Sheet): string {
  return `${title}\n${note}\n\n${columns([headings, ...rows.map((row) => row.map(cellText))])}`;
}

function inWords(comparison: Comparison, checks: Check[], paths: string[]): string {
  return [
    columns(comparison.contenders.map(({ name }, at) => [paths[at]!, name])),
    table(leaderboardSheet(comparison)),
    table(differencesSheet(comparison)),
    ...comparison.pairs.map(({ conclusion }) => conclusion),
    ...checks.map(({ kind, name, finding }) => `${CHECK_TITLES[kind]}, ${name}: ${finding}`),
  ].join('\n\n');
}
