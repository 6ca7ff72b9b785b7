import type { AnswerRecord, RunResults } from '../evaluation/types';
import { readJsonLines, ResultsError, type SavedBytes } from '../formats/saved-json';
import { readRunFile, RUN_FILE_NAME, type Keep } from './run-file';

/** The bytes of one of the folder's files, or undefined if it has none of that name. */
export type ReadFile = (name: string) => Promise<SavedBytes | undefined>;

export const isReportFile = (name: string): boolean =>
  ['predictions.jsonl', 'report.json', 'report.html'].includes(name);

/** The run in an output folder. Rejects with a `ResultsError`. */
export async function readFolder(folder: string, read: ReadFile, keep?: Keep): Promise<RunResults> {
  const [run, predictions] = await Promise.all([read(RUN_FILE_NAME), read('predictions.jsonl')]);
  if (!run) {
    const remedy = predictions
      ? 'Score its predictions.jsonl again to get one: under Score predictions in the page, or with throughline score PACK --predictions FILE --out NEW'
      : 'Name the --out folder of a run that has ended.';
    throw new ResultsError(`${folder} holds no ${RUN_FILE_NAME}. ${remedy}`);
  }
  const results = await readRunFile(`${folder}/${RUN_FILE_NAME}`, run, keep);
  if (predictions) await requireAgreement(folder, results, predictions);
  return results;
}

export const readFolderFiles = (files: Map<string, Uint8Array>): Promise<RunResults> =>
  readFolder('The folder', async (name) => files.get(name));

/** A run that was killed while it wrote can leave files from two runs. */
async function requireAgreement(
  folder: string,
  { run, answers }: RunResults,
  predictions: SavedBytes,
): Promise<void> {
  const name = `${folder}/predictions.jsonl`;
  const answerTo = new Map<unknown, AnswerRecord>(answers.map((a) => [a.questionId, a]));
  const agrees = new Map<unknown, boolean>();
  await readJsonLines(name, predictions, ({ question_id: id, raw_response: written = null }) => {
    const answer = answerTo.get(id);
    const isSame =
      answer?.kind === 'reply'
        ? answer.replies.some(({ text }) => text === written)
        : written === null;
    agrees.set(id, isSame);
  });
  // The release that wrote an unusable reply down still took it for an answer.
  const isExcused = (answer?: AnswerRecord): unknown =>
    answer?.kind === 'failed' && (answer.replaced || answer.trace?.superseded);
  const differing = run.questions.find(({ id }) => !agrees.get(id) && !isExcused(answerTo.get(id)));
  if (differing) {
    throw new ResultsError(
      `${name} and ${RUN_FILE_NAME} disagree on "${differing.id}", so they are not from one run. Repeat the run's command, or remove the file that is out of date.`,
    );
  }
}
