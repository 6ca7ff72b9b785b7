import { join } from 'node:path';
import { groupBy } from '../base/group-by';
import { countOf } from '../base/wording';
import type { RunResults } from '../evaluation/types';
import { tell, tellList } from '../hosts/node/caller';
import { folderFor, isFinished, writeRunFiles } from '../hosts/node/run/output-folder';
import { withMetrics, type Asked } from '../hosts/node/run/text-metrics';
import type { Workspace } from '../hosts/node/run/workspace';
import { buildReport } from '../reports/build-report';
import { reportJson } from '../reports/report-json';
import type { Report } from '../reports/types';
import { summaryOf } from './summary';
import { EXIT, print, printJson, type ExitCode } from './terminal';

export const GOES_ON = 'The same command goes on from here. No stored reply is requested again.';

/** Adds the text metrics, writes the output folder and says how it went. */
export async function finishRun(
  asked: Asked,
  workspace: Workspace,
  asJson = false,
): Promise<ExitCode> {
  const { run, stopped } = asked;
  const { respondent } = run.settings;
  const { out, maxCost, retryCutOff = [] } = workspace.flags;
  const report = await writeReport(await withMetrics(asked, workspace), out, maxCost, asJson);
  if (stopped) tell(stopped);
  if (respondent.kind === 'model' && report.counts.truncated) {
    const higherLimits = [...retryCutOff, 4 * respondent.settings.maxTokens].join(',');
    tell(`To ask the cut-off questions again with more room, use --retry-cut-off ${higherLimits}.`);
  }
  if (isFinished(report)) return EXIT.complete;
  if (respondent.kind === 'model') tell(GOES_ON);
  return EXIT.incomplete;
}

/** Writes the output folder, prints the summary and tells of failures and notices. */
export async function writeReport(
  results: RunResults,
  out: string,
  maxCostUsd?: number,
  asJson = false,
): Promise<Report> {
  const { run } = results;
  const report = buildReport(results);
  const folder = await folderFor([report], out);
  await writeRunFiles(folder, results, report);
  if (asJson) printJson(reportJson(report));
  else print(summaryOf(report, join(folder, 'report.html'), maxCostUsd));
  tellList(failures(report));
  for (const { severity, message } of report.notices) {
    if (!run.notes.includes(message) && !run.warnings?.includes(message))
      tell(`${severity}: ${message}`);
  }
  return report;
}

function failures({ rows }: Report): string[] {
  const failed = rows.flatMap(({ answer }) => (answer?.kind === 'failed' ? [answer] : []));
  return [...groupBy(failed, ({ message }) => message)].map(([message, [first, ...others]]) => {
    const more = others.length ? ` and ${countOf(others.length, 'other')}` : '';
    return `failed: ${first!.questionId}${more}: ${message}`;
  });
}
