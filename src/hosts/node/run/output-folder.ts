import { copyFile, mkdir, open, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { sum } from '../../../base/averages';
import type { ExportedFile } from '../../../base/exported-file';
import { listed } from '../../../base/wording';
import type { Run, RunResults } from '../../../evaluation/types';
import { exportFiles } from '../../../reports/export-files';
import { piecesOf } from '../../../reports/long-file';
import { RUN_FILE_NAME, runFile } from '../../../reports/run-file';
import { SUBMISSION_FILE } from '../../../reports/submission';
import type { Report } from '../../../reports/types';
import { isJudged, metricNames } from '../../../scoring/metrics/list';
import { tell } from '../caller';
import { fileCause, UsageError } from '../errors';
import { writeWhole } from '../store/write-whole';

// The command knows its own earlier output by its content, so a copied or older folder counts too.

const UNFINISHED_FOLDER = 'unfinished';
const EARLIER_FOLDER = '.earlier';
const HEAD_BYTES = 2 ** 20;
/** Copying a folder gives its files slightly different times. */
const EDITED_AFTER_MS = 2000;

/** What shows, near the start of each of a run's files, that Throughline wrote it. */
const MARKS: Record<string, RegExp> = {
  'report.json': /^\{\s*"format":\s*\d+,\s*"complete":/,
  'predictions.jsonl': /^$|^\{"question_id":.*,"status":"\w+","raw_response":/,
  'report.html': / · Throughline<\/title>/,
  [RUN_FILE_NAME]: /^\{\s*"kind":\s*"throughline-run"/,
};
const RUN_FILES = Object.keys(MARKS);

const EARLIER_REPORT = z.object({
  run: z.object({ id: z.string() }),
  settings: z.object({ throughline_version: z.string().optional() }),
  coverage: z.object({ scored: z.number() }),
  metrics: z.record(z.string(), z.object({ n: z.number().optional() })),
});

const reportIn = (folder: string): Promise<z.infer<typeof EARLIER_REPORT> | undefined> =>
  readFile(join(folder, 'report.json'), 'utf8')
    .then((text) => EARLIER_REPORT.parse(JSON.parse(text)))
    .catch(() => undefined);

async function filesAmong(folder: string, names: string[]): Promise<string[]> {
  const found = await Promise.all(names.map((name) => stat(join(folder, name)).catch(() => null)));
  return names.filter((_, at) => found[at]?.isFile());
}

export async function hasMark(path: string, mark: RegExp): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  try {
    const head = await file?.read({ buffer: Buffer.alloc(HEAD_BYTES) });
    return !!head && mark.test(head.buffer.toString('utf8', 0, head.bytesRead));
  } catch {
    return false;
  } finally {
    await file?.close();
  }
}

/** Rejects if the folder holds a file of one of these names. */
export async function refuseToReplace(folder: string, names: string[]): Promise<void> {
  const paths = (await filesAmong(folder, names)).map((name) => join(folder, name));
  if (!paths.length) return;
  const [is, it] = paths.length > 1 ? ['are', 'them'] : ['is', 'it'];
  throw new UsageError(
    `--out would replace ${listed(paths)}, which ${is} not this command's earlier output. Move ${it}, or choose another --out.`,
  );
}

/** Rejects if a run's files would replace anything but those of an earlier run. */
export async function requireRunFolder(folder: string): Promise<void> {
  const marked = await Promise.all(
    RUN_FILES.map((name) => hasMark(join(folder, name), MARKS[name]!)),
  );
  const own = RUN_FILES.filter((_, at) => marked[at]);
  // One such file alone was put there by someone, except for the one that is written first.
  const isEarlierOutput = own.length > 1 || own[0] === 'report.json';
  await refuseToReplace(
    folder,
    isEarlierOutput
      ? RUN_FILES.filter((name) => !own.includes(name))
      : [...RUN_FILES, SUBMISSION_FILE],
  );
}

/** The folders of an earlier experiment's conditions. */
export async function conditionFolders(out: string): Promise<string[]> {
  const names = (await readdir(out).catch(() => [])).filter((name) => /^\d+-/.test(name));
  const reports = await Promise.all(names.map((name) => reportIn(join(out, name))));
  return names.filter((_, at) => reports[at]).map((name) => join(out, name));
}

export const isFinished = ({ complete, metrics }: Report): boolean =>
  complete && !metrics.some(({ error }) => error);

/** `out`, or a folder inside it where unfinished reports would displace ones with more paid results. */
export async function folderFor(
  reports: Report[],
  out: string,
  earlierFolders = [out],
): Promise<string> {
  if (reports.every(isFinished)) return out;
  const earlier = await Promise.all(earlierFolders.map(reportIn));
  const judged = metricNames('judge');
  const had = earlier.map((it) =>
    it ? it.coverage.scored + sum(judged.map((name) => it.metrics[name]?.n ?? 0)) : 0,
  );
  const has = reports.map(
    ({ coverage, metrics }) =>
      coverage.scored + sum(metrics.map(({ metric, figure }) => (isJudged(metric) ? figure.n : 0))),
  );
  if (sum(has) >= sum(had)) return out;
  const folder = join(out, UNFINISHED_FOLDER);
  tell(`warning: ${out} holds fuller results, which stay. These unfinished ones go to ${folder}.`);
  return folder;
}

/** Copies aside a report that this run cannot write again: another run's or version's, or an edited one. */
async function keepEarlierReport(folder: string, run: Run): Promise<void> {
  const earlier = await reportIn(folder);
  if (!earlier) return;
  const names = await filesAmong(folder, [SUBMISSION_FILE, ...RUN_FILES]);
  const times = await Promise.all(
    names.map(async (name) => (await stat(join(folder, name))).mtimeMs),
  );
  const latestMs = Math.max(...times);
  // The run file is written last.
  const isEdited = latestMs > times.at(-1)! + EDITED_AFTER_MS;
  const isSame =
    earlier.run.id === run.id && earlier.settings.throughline_version === run.versions.throughline;
  if (isSame && !isEdited) return;
  const aside = join(folder, EARLIER_FOLDER, new Date(latestMs).toISOString().replace(/:/g, '-'));
  await mkdir(aside, { recursive: true });
  for (const name of names) await copyFile(join(folder, name), join(aside, name));
  tell(`The report that was in ${folder} is kept in ${aside}.`);
}

export async function writeRunFiles(
  folder: string,
  results: RunResults,
  report: Report,
): Promise<void> {
  await requireRunFolder(folder);
  await keepEarlierReport(folder, results.run);
  const [predictions, json, ...others] = exportFiles(report);
  // The first marks the folder as a run's. The largest is last, so that the others stand without it.
  await writeFiles(folder, [json!, predictions!, ...others, runFile(results)]);
}

export async function writeFiles(folder: string, files: ExportedFile[]): Promise<void> {
  for (const file of files) {
    const path = join(folder, file.name);
    await writeWhole(path, piecesOf(file)).catch((error) => {
      throw new Error(`${path} cannot be written: ${fileCause(error)}.`);
    });
  }
}
