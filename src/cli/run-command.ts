import { UsageError } from '../hosts/node/errors';
import type { RunFlags } from '../hosts/node/run/flags';
import { requireRunFolder } from '../hosts/node/run/output-folder';
import { chooseRespondents, runModel } from '../hosts/node/run/run-model';
import { experimentCommand } from './experiment-command';
import { diagnosisDesign, savedDesign } from './experiment-design';
import { finishRun } from './finish-run';
import { watchInterrupts } from './interrupts';
import { loadPackFor } from './load-input';
import { EXIT, print, type ExitCode } from './terminal';

export async function runCommand(paths: string[], flags: RunFlags): Promise<ExitCode> {
  if (flags.experiment) return experimentCommand(paths, await savedDesign(flags.experiment), flags);
  if (flags.diagnose) {
    if (!paths.length)
      throw new UsageError('Name the run’s pack: throughline run PATH… --diagnose RUN');
    return experimentCommand(paths, await diagnosisDesign(flags.diagnose), flags);
  }
  if (!flags.model) throw new UsageError("required option '--model <provider/name>' not specified");
  if (!paths.length) throw new UsageError("missing required argument 'path'");
  const respondents = await chooseRespondents(flags);
  if (!flags.forecast) await requireRunFolder(flags.out);
  const loaded = await loadPackFor(paths, flags);
  return runModel(loaded, respondents, flags, watchInterrupts(), async (asked, workspace) => {
    if (!asked.forecast) return finishRun(asked, workspace);
    print(asked.forecast);
    return EXIT.complete;
  });
}
