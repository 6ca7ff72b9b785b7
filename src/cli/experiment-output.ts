import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { sumOf } from '../base/averages';
import type { ExportedFile } from '../base/exported-file';
import { groupBy } from '../base/group-by';
import { countOf } from '../base/wording';
import { describeOverrun, formatCost } from '../evaluation/cost';
import { describeSaving, experimentCost } from '../evaluation/experiments/joint-cost';
import type { Condition } from '../evaluation/experiments/types';
import type { RunResults } from '../evaluation/types';
import { tell, tellList } from '../hosts/node/caller';
import {
  conditionFolders,
  folderFor,
  isFinished,
  refuseToReplace,
  requireRunFolder,
  writeFiles,
  writeRunFiles,
} from '../hosts/node/run/output-folder';
import { buildReport } from '../reports/build-report';
import { chartFile } from '../reports/charts/interval-chart';
import { rotationChecks } from '../reports/checks/rotations';
import { frameRates } from '../reports/experiments/frame-rates';
import {
  contendersOf,
  experimentResults,
  type ConditionReport,
} from '../reports/experiments/results';
import { fileStem } from '../reports/file-stem';
import { formatEstimate, formatValue } from '../reports/format';
import { isEstimate, type Sheet } from '../reports/sheets/sheet';
import { sheetFile } from '../reports/sheets/sheet-file';
import { GOES_ON } from './finish-run';
import { columns, EXIT, print, type ExitCode } from './terminal';

function asText({ title, note, columns: headings, rows }: Sheet, format = formatValue): string {
  const cells = rows.map((row) =>
    row.map((cell) => (isEstimate(cell) ? format(cell) : String(cell ?? ''))),
  );
  return [title, columns([headings, ...cells]), note].filter(Boolean).join('\n');
}

export function announceConditions(title: string, conditions: Condition[]): void {
  const runs = conditions.flatMap(({ run, problem }) => (problem ? [] : run));
  tell(
    `${title}: ${countOf(runs.length, 'condition')} of ${countOf(runs[0]!.questions.length, 'question')}.`,
  );
  tellList([...new Set(runs.flatMap(({ notes }) => notes))]);
  for (const { model, label, problem, sameAs } of conditions) {
    if (problem) tell(`warning: ${model}: "${label}" cannot run, and is left out: ${problem}`);
    if (sameAs) tell(`warning: ${model}: "${label}" sends the same requests as "${sameAs}".`);
  }
  const rates = frameRates(runs);
  if (!rates) return;
  tellList(asText(rates.sheet).split('\n'));
  tellList(rates.warnings.map((warning) => `warning: ${warning}`));
}

/** Whether `resultFiles` can give this name, which depends on answers that are yet to be paid for. */
const isResultFile = (name: string): boolean =>
  /^((scores|episode-tasks|differences|causes)\.(csv|md|tex|svg)|(frames|rotations-\d+)\.csv)$/i.test(
    name,
  );

/** The tables and plots that go beside the conditions' folders. */
function resultFiles(conditions: ConditionReport[]): ExportedFile[] {
  const { exhibits } = experimentResults(conditions);
  const checks = rotationChecks(contendersOf(conditions));
  const rates = frameRates(conditions.map(({ report }) => report.run));
  return [
    ...exhibits.flatMap(({ id, sheet, chart }) => [
      ...(['CSV', 'Markdown', 'LaTeX'] as const).map((format) => sheetFile(sheet, format, id)),
      ...(chart ? [{ ...chartFile(chart), name: `${id}.svg` }] : []),
    ]),
    ...checks.map(({ sheet }, at) => sheetFile(sheet, 'CSV', `rotations-${at + 1}`)),
    ...(rates ? [sheetFile(rates.sheet, 'CSV', 'frames')] : []),
  ];
}

function printResults(conditions: ConditionReport[], paid: RunResults[], out: string): void {
  const { exhibits, conclusions } = experimentResults(conditions);
  const checks = rotationChecks(contendersOf(conditions));
  const cost = experimentCost(paid);
  const overrun = describeOverrun(cost.knownUsd, paid[0]!.run.settings.maxCostUsd);
  const facts = [
    ['Experiment', conditions.every(({ report }) => report.complete) ? 'Complete' : 'Incomplete'],
    ['Cost', formatCost(cost)],
    ...(overrun ? [['Over the cap', overrun]] : []),
    ['Prompt cache', describeSaving(paid)],
    ['Files', out],
  ];
  const sections = [
    ...exhibits.map(({ id, sheet }) =>
      asText(sheet, id === 'causes' ? formatEstimate : formatValue),
    ),
    ...checks.map(({ sheet }) => asText(sheet)),
    conclusions.map(({ text }) => text).join('\n'),
    columns(facts),
  ];
  print(sections.filter(Boolean).join('\n\n'));

  const failures = paid.flatMap(({ answers }) => answers.filter((a) => a.kind === 'failed'));
  const byCause = groupBy(failures, ({ message }) => message);
  tellList(
    [...byCause].map(([cause, all]) => `failed: ${countOf(all.length, 'request')}: ${cause}`),
  );
  const errors = conditions.flatMap(({ report }) =>
    report.metrics.flatMap(({ error }) => error ?? []),
  );
  tellList([...new Set(errors)].map((error) => `warning: ${error}`));
}

/** Those that can run, each with the name of its folder. */
const withFolders = (conditions: Condition[]): (Condition & { folder: string })[] =>
  conditions.flatMap((each, at) =>
    each.problem ? [] : { ...each, folder: `${at + 1}-${fileStem(`${each.model} ${each.label}`)}` },
  );

/** Rejects if the results would replace someone's own files. */
export async function requireExperimentFolder(out: string, conditions: Condition[]): Promise<void> {
  for (const { folder } of withFolders(conditions)) await requireRunFolder(join(out, folder));
  // An earlier experiment wrote the tables that are beside its conditions.
  if ((await conditionFolders(out)).length) return;
  const names = await readdir(out).catch(() => []);
  await refuseToReplace(out, names.filter(isResultFile));
}

/** Writes the output folder, prints the results and says how it went. */
export async function finishExperiment(
  conditions: Condition[],
  results: RunResults[],
  wanted: string,
  stopped: string | undefined,
): Promise<ExitCode> {
  const reported = withFolders(conditions).map((each, at) => ({
    ...each,
    report: buildReport(results[at]!),
  }));
  const reports = reported.map(({ report }) => report);
  const out = await folderFor(reports, wanted, await conditionFolders(wanted));
  await requireExperimentFolder(out, conditions);
  for (const [at, { folder, report }] of reported.entries()) {
    await writeRunFiles(join(out, folder), results[at]!, report);
  }
  await writeFiles(out, resultFiles(reported));
  printResults(reported, results, out);

  const cutOff = sumOf(reports, ({ counts }) => counts.truncated);
  if (cutOff) {
    tell(
      `warning: ${countOf(cutOff, 'reply was', 'replies were')} cut off. To ask again with more room, use --retry-cut-off N.`,
    );
  }
  const leftOut = conditions.length - reports.length;
  if (leftOut)
    tell(
      `warning: ${countOf(leftOut, 'condition was', 'conditions were')} left out, as listed above.`,
    );
  if (stopped) tell(stopped);
  if (reports.every(isFinished)) return EXIT.complete;
  tell(GOES_ON);
  return EXIT.incomplete;
}
