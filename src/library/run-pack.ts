import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tell, type RunEvent } from '../hosts/node/caller';
import { UsageError } from '../hosts/node/errors';
import type { Account } from '../hosts/node/run/choose-model';
import { runFlagsFrom, type RunFlags } from '../hosts/node/run/flags';
import type { RunOptions } from '../hosts/node/run/options';
import { folderFor, requireRunFolder, writeRunFiles } from '../hosts/node/run/output-folder';
import { chooseRespondents, runModel } from '../hosts/node/run/run-model';
import { withMetrics } from '../hosts/node/run/text-metrics';
import { GRACE_MS } from '../hosts/node/run/workspace';
import type { Pack } from '../pack/types';
import { FUNCTION_PROVIDER, type ModelFunction } from '../providers/model-function';
import { defaultMaxTokens } from '../providers/model-settings';
import type { AskControl } from '../providers/types';
import { buildReport } from '../reports/build-report';
import { asScored } from './as-scored';
import { forProgram, requireUsable } from './input-error';
import { filesOnDisk } from './pack-files';
import type { ScoredPredictions } from './results';

/**
 * Puts a pack's questions to a model, as `throughline run` does and with the same store. A run that
 * stops early resolves too, and a `note` says why. Check `report.complete` before you quote a figure.
 */
export async function runPack(pack: Pack, options: RunOptions): Promise<ScoredPredictions> {
  const { signal, onEvent, ...choices } = options;
  requireUsable(pack, options.skipErrors);
  const scratch = await mkdtemp(join(tmpdir(), 'throughline-'));
  const [pause, cancel] = [new AbortController(), new AbortController()];
  let grace: NodeJS.Timeout | undefined;
  function stop(): void {
    pause.abort();
    grace ??= setTimeout(() => cancel.abort(), GRACE_MS);
  }
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);

  // Thrown where it is heard, a listener's error could cost a reply that has been paid for.
  const thrown: unknown[] = [];
  function hear(event: RunEvent): void {
    try {
      onEvent?.(event);
    } catch (error) {
      thrown.push(error);
      stop();
    }
  }
  try {
    const control = { pause: pause.signal, cancel: cancel.signal };
    const scored = await forProgram(hear, () => run(pack, choices, scratch, control));
    if (thrown.length) throw thrown[0];
    return scored;
  } finally {
    signal?.removeEventListener('abort', stop);
    clearTimeout(grace);
    await rm(scratch, { recursive: true, force: true });
  }
}

async function run(
  pack: Pack,
  { model, modelName, apiKey, ...given }: Omit<RunOptions, 'signal' | 'onEvent'>,
  scratch: string,
  control: Required<AskControl>,
): Promise<ScoredPredictions> {
  if (!model) throw new UsageError('Give a model: PROVIDER/NAME, or a function.');
  const isFunction = typeof model === 'function';
  const out = given.out ?? scratch;
  const flags = runFlagsFrom({ ...given, out, model: isFunction ? 'function' : model });
  const account = isFunction ? functionAccount(model, modelName, flags) : undefined;
  const respondents = await chooseRespondents(flags, { apiKey, account });
  const writes = given.out !== undefined && !flags.forecast;
  if (writes) await requireRunFolder(out);

  const loaded = { pack, files: await filesOnDisk(pack, scratch) };
  return runModel(loaded, respondents, flags, control, async (asked, workspace) => {
    const results = await withMetrics(asked, workspace);
    const report = buildReport(results);
    if (writes) await writeRunFiles(await folderFor([report], out), results, report);
    const lastWord = asked.forecast ?? asked.stopped;
    if (lastWord) tell(lastWord);
    return asScored(report);
  });
}

/** Its source does not tell one function from another, as closures and bound functions share theirs. */
const functionIds = new WeakMap<ModelFunction, string>();

function functionAccount(
  modelFunction: ModelFunction,
  name: string | undefined,
  flags: RunFlags,
): Account {
  const stray = (
    ['baseUrl', 'price', 'reasoning', 'extraBody', 'tier', 'resolution'] as const
  ).find((option) => option in flags);
  if (stray) throw new UsageError(`${stray} does not apply to a function.`);
  if (flags.maxCost !== undefined && !flags.judgeModel) {
    throw new UsageError('maxCost cannot be kept, because what a function costs is unknown.');
  }
  if (!functionIds.has(modelFunction)) functionIds.set(modelFunction, randomUUID());
  const model = {
    provider: FUNCTION_PROVIDER,
    model: name || modelFunction.name || 'unnamed',
    baseUrl: `function:${name ? 'named' : functionIds.get(modelFunction)}`,
    temperature: flags.temperature ?? null,
    maxTokens: flags.maxTokens ?? defaultMaxTokens(FUNCTION_PROVIDER, false),
    reasoning: null,
  };
  return { model, key: undefined, price: null, modelFunction };
}
