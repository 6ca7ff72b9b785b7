import { join } from 'node:path';
import { buildReport } from '../reports/build-report';
import { exportFiles } from '../reports/export-files';
import { countOf } from '../reports/format';
import { runFile } from '../reports/run-file';
import type { Report } from '../reports/types';
import { groupBy } from '../pack/group-by';
import type { RunResults } from '../runs/types';
import { EXIT, type ExitCode } from './errors';
import type { ReportFlags } from './flags';
import type { MetricChoice } from './metric-choice';
import { summaryOf } from './summary';
import { print, tell, tellList } from './terminal';
import { textMetrics } from './text-metrics';
import type { Workspace } from './workspace';
import { writeFiles } from './write-files';

export interface Asked extends Pick<RunResults, 'run' | 'answers'> {
  /** Why not every question was put. */
  stopped?: string;
  /** The value for `--retry-cut-off` that would come next. */
  higherLimits?: string;
}

/** Adds the text metrics, writes the output folder and says how it went. */
export async function finishRun(
  { run, answers, stopped, higherLimits }: Asked,
  choice: MetricChoice,
  { out }: ReportFlags,
  workspace: Workspace,
): Promise<ExitCode> {
  // A run that has stopped should say why now, not after a download.
  const signal = stopped ? AbortSignal.abort() : workspace.pause;
  const metrics = await textMetrics({ run, answers }, choice, workspace, signal);
  const interrupted = await workspace.store.interrupted(run.id);
  const report = await writeReport({ run, answers, metrics, errorLabels: [], ...interrupted }, out);
  if (stopped) tell(stopped);
  if (higherLimits && report.counts.truncated) {
    tell(`To ask the cut-off questions again with more room, use --retry-cut-off ${higherLimits}.`);
  }
  if (report.complete && !metrics.some(({ error }) => error)) return EXIT.complete;
  if (run.settings.respondent.kind === 'model') {
    tell('The same command goes on from here. No stored reply is requested again.');
  }
  return EXIT.incomplete;
}

/** Writes the output folder, prints the summary and tells of failures and notices. */
export async function writeReport(results: RunResults, out: string): Promise<Report> {
  const { run } = results;
  const report = buildReport(results);
  await writeFiles(out, exportFiles(report));
  // The largest comes last, so that the reports stand even if it cannot be written.
  await writeFiles(out, [runFile(results)]);
  print(summaryOf(report, join(out, 'report.html')));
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
