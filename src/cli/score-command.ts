import { realpath } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { problemLine, tellList } from '../hosts/node/caller';
import { UsageError } from '../hosts/node/errors';
import { loadFile } from '../hosts/node/find-files';
import { importedRunId } from '../hosts/node/imported-run-id';
import { requireQuestions } from '../hosts/node/load-pack';
import { chooseJudge } from '../hosts/node/run/choose-model';
import type { ScoreFlags } from '../hosts/node/run/flags';
import { requireRunFolder } from '../hosts/node/run/output-folder';
import { inWorkspace } from '../hosts/node/run/workspace';
import { runOfTable } from '../reports/imported-run';
import { readPredictionTable } from '../reports/predictions/read-rows';
import { finishRun } from './finish-run';
import { watchInterrupts } from './interrupts';
import { loadPackFor, partSharer } from './load-input';
import type { ExitCode } from './terminal';

export async function scoreCommand(paths: string[], flags: ScoreFlags): Promise<ExitCode> {
  const judge = await chooseJudge(flags);
  let bytes: Uint8Array = await loadFile(flags.predictions);
  await refuseToOverwrite(flags);
  await requireRunFolder(flags.out);
  const loaded = await loadPackFor(paths, flags, flags.predictions);
  const { pack } = loaded;
  requireQuestions(pack, flags.skipErrors);

  const id = importedRunId(pack, bytes);
  const name = basename(flags.predictions);
  const table = await readPredictionTable(name, bytes, pack.questions);
  // eslint-disable-next-line no-useless-assignment -- It frees the file, as what follows needs the most memory.
  bytes = new Uint8Array();
  const { run, answers, problems } = runOfTable(
    { packId: id, pack, probes: new Map() },
    { name, table },
    { scoring: flags.scoring ?? 'standard', seed: flags.seed, split: flags.split },
    { id, createdAtMs: Date.now() },
  );
  answers.forEach(partSharer());
  const errors = problems.filter(({ severity }) => severity === 'error');
  tellList((errors.length ? errors : problems).map(problemLine));
  if (errors.length) throw new UsageError(`${flags.predictions} cannot be scored as it is.`);

  return inWorkspace({ ...loaded, flags, judge }, watchInterrupts(), (workspace) =>
    finishRun({ run, answers }, workspace, flags.json),
  );
}

/** The report's own predictions file would lose whatever else the original holds. */
async function refuseToOverwrite({ predictions, out }: ScoreFlags): Promise<void> {
  const written = await realpath(join(out, 'predictions.jsonl')).catch(() => undefined);
  if (written && written === (await realpath(predictions))) {
    throw new UsageError(`The report would replace ${predictions}. Choose another --out.`);
  }
}
