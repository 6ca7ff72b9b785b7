import { InvalidArgumentError, Option, type Command } from 'commander';
import { openAsBlob } from 'node:fs';
import { basename, resolve } from 'node:path';
import { messageOf } from '../../../base/message-of';
import type { Device } from '../../../inference/model-runner';
import type { OwnModel } from '../../../inference/networks/own-onnx';
import type { Adapter } from '../../../retrieval/adapter/adapter';
import { readAdapterFile } from '../../../retrieval/adapter/adapter-file';
import { SEARCH_MODELS } from '../../../retrieval/models';
import { describeOwnModel } from '../../../retrieval/own-model';
import { chosenAdapter } from '../../../retrieval/retrieve';
import { defaultRetrieval } from '../../../retrieval/settings';
import { VARIANTS, type RetrievalSettings } from '../../../retrieval/types';
import { blaming, UsageError } from '../errors';
import { filesIn, findFiles, loadFile, type DiskFile } from '../find-files';
import * as read from './flag-values';

export interface RetrievalFlags {
  retrievalModel?: string;
  retriever?: RetrievalSettings['variant'];
  threshold?: RetrievalSettings['threshold'];
  window?: number;
  adapter?: string;
  /** The command adds these two itself, since its other local models use them too. */
  device?: Device | 'auto';
  models?: string;
}

/** The settings, and what was read from disk to make them. */
export interface RetrievalChoice {
  settings: RetrievalSettings;
  device: Device | 'auto';
  models: OwnModel[];
  adapters: Adapter[];
  /** Where the models are, if they are not to be downloaded. */
  modelFiles?: DiskFile[];
}

const MODEL_IDS = SEARCH_MODELS.map(({ id }) => id);

export function withRetrievalFlags(command: Command): Command {
  return command
    .optionsGroup('Retrieval:')
    .option(
      '--retrieval-model <id|dir>',
      `${MODEL_IDS.join(', ')}, or a folder with your own ONNX model (by default for the language)`,
      read.somePath,
    )
    .addOption(new Option('--retriever <name>', 'by default improved').choices(VARIANTS))
    .option(
      '--threshold <text,portrait>',
      'absolute similarities, such as 0.24,0.8, or relative (the default)',
      threshold,
    )
    .option('--window <seconds>', 'added to each side of what a text finds (1)', read.amount)
    .option('--adapter <file>', 'an adapter that was trained in the page', read.somePath);
}

function threshold(given: string): RetrievalSettings['threshold'] {
  if (given === 'relative') return { kind: given };
  const values = /^[\d., ]+$/.test(given) ? given.split(',').map((v) => read.amount(v.trim())) : [];
  const [text, portrait = text] = values;
  // A similarity of 0 finds everything, so 0,3 is a decimal comma and not two thresholds.
  if (text && portrait && values.length <= 2 && values.every((value) => value <= 1)) {
    return { kind: 'absolute', text, portrait };
  }
  throw new InvalidArgumentError(
    'Give relative, or one or two similarities above 0 and at most 1, such as 0.24,0.8.',
  );
}

/** `language` is that of the texts to be searched for. */
export async function readRetrievalFlags(
  flags: RetrievalFlags,
  language: string,
): Promise<RetrievalChoice> {
  const named = flags.retrievalModel;
  const own = named && !MODEL_IDS.includes(named) ? await readOwnModel(named) : undefined;
  const adapter = flags.adapter ? await readAdapter(flags.adapter) : undefined;
  const usual = defaultRetrieval(language);
  const settings: RetrievalSettings = {
    model: own?.model.id ?? named ?? adapter?.model ?? usual.model,
    variant: flags.retriever ?? adapter?.variant ?? usual.variant,
    threshold: flags.threshold ?? usual.threshold,
    windowSeconds: flags.window ?? usual.windowSeconds,
    ...(adapter && { adapter: adapter.id }),
  };
  const adapters = adapter ? [adapter] : [];
  await blaming('--adapter', async () => {
    chosenAdapter(adapters, settings);
    if (own || MODEL_IDS.includes(settings.model)) return;
    throw new Error('It was trained for a model of your own. Name it with --retrieval-model.');
  });
  return {
    settings,
    device: flags.device ?? 'auto',
    models: own ? [own.model] : [],
    adapters,
    modelFiles: own?.files ?? (await filesIn(flags.models)),
  };
}

async function readOwnModel(folder: string): Promise<{ model: OwnModel; files: DiskFile[] }> {
  const { files } = await findFiles([folder]).catch((error) => {
    throw new UsageError(
      `--retrieval-model: ${messageOf(error)} Give ${MODEL_IDS.join(', ')} or a folder.`,
    );
  });
  return blaming('--retrieval-model', async () => {
    const blobs = files.map(async ({ diskPath }) => ({
      name: basename(diskPath),
      content: await openAsBlob(diskPath),
    }));
    const model = await describeOwnModel(basename(resolve(folder)), await Promise.all(blobs));
    return { model, files };
  });
}

const readAdapter = (path: string): Promise<Adapter> =>
  blaming('--adapter', async () => readAdapterFile(path, new Blob([await loadFile(path)])));
