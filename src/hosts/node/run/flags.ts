import { Command, Option, type OptionValues } from 'commander';
import { messageOf } from '../../../base/message-of';
import { describeDefault } from '../../../benchmarks/list';
import { DEFAULT_MAX_FRAMES } from '../../../evaluation/settings';
import { INPUTS, type RunSettings } from '../../../evaluation/types';
import { isJsonObject } from '../../../formats/json';
import { LOCAL_MODELS } from '../../../inference/manifest';
import { METHODS } from '../../../methods/list';
import { DEFAULT_TIMEOUT_MS } from '../../../providers/ask';
import type { Price } from '../../../providers/prices';
import { metricNames, type MetricName } from '../../../scoring/metrics/list';
import { settingsIn } from '../../../settings/values';
import { UsageError } from '../errors';
import * as read from './flag-values';
import type { RunOptions } from './options';
import { withRetrievalFlags, type RetrievalFlags } from './retrieval-flags';
import { withSettingFlags } from './setting-flags';

/** Those that are read into another form than a program gives them in. */
interface Parsed extends Pick<RetrievalFlags, 'threshold'> {
  out: string;
  metrics?: MetricName[];
  price?: Price;
  judgePrice?: Price;
  retryCutOff?: number[];
  shard?: NonNullable<RunSettings['shard']>;
}

type OnlyForPrograms = 'modelName' | 'apiKey' | 'signal' | 'onEvent';

/** What `run` and `score` may have in common. */
export type ReportFlags = Parsed & Omit<RunOptions, keyof Parsed | OnlyForPrograms | 'model'>;

export type ScoreFlags = ReportFlags & { predictions: string; json?: boolean };

export type RunFlags = ReportFlags & { model: string; experiment?: string; diagnose?: string };

const SET_BY_AN_EXPERIMENT = [
  ...settingsIn().flatMap(({ name }) => (['limit', 'concurrency'].includes(name) ? [] : name)),
  ...['model', 'method', 'without', 'inputs', 'fps', 'frameSize', 'previous', 'next', 'rotation'],
  ...['shard', 'retriever', 'threshold', 'window', 'judgeModel', 'judgeBaseUrl', 'judgePrice'],
];

const positive = read.wholeNumber(1);

export function withRunFlags(command: Command): Command {
  const methods = METHODS.map(({ id }) => id);
  const chains = METHODS.flatMap(({ chains = [] }) => chains);
  command
    .optionsGroup('Model:')
    .option('--model <provider/name>', 'who answers, such as openai/gpt-5.4')
    .addOption(
      new Option('--experiment <file>', 'repeat a saved experiment, in place of --model')
        .argParser(read.somePath)
        .conflicts(SET_BY_AN_EXPERIMENT),
    )
    .addOption(
      new Option('--diagnose <run>', 'ask why a finished run failed, in place of --model')
        .argParser(read.somePath)
        .conflicts([...SET_BY_AN_EXPERIMENT, 'experiment', 'limit', 'frames']),
    )
    .option('--base-url <url>', "the server's address; for compatible, it ends in /v1")
    .option(
      '--retry-cut-off <n>',
      'a higher limit for the cut-off replies and the unasked questions',
      read.tokenLimits,
    )
    .option('--price <in,out>', 'dollars per million tokens, instead of the list price', read.price)
    .optionsGroup('What is sent:')
    .addOption(read.oneOf('--method <name>', 'how a question is put (direct)', methods))
    .addOption(read.oneOf('--without <chain>', "leave out one of the method's chains", chains))
    .option('--inputs <list>', `some of ${INPUTS.join(',')}, or none`, read.inputList)
    .option(
      '--frames <n>',
      `frames per video (${describeDefault('frameCount')})`,
      read.wholeNumber(1, 10_000),
    )
    .addOption(
      new Option('--fps <rate>', `frames per second, up to ${DEFAULT_MAX_FRAMES} in all`)
        .argParser(read.positiveAmount)
        .conflicts('frames'),
    )
    .option(
      '--frame-size <pixels>',
      `the longer side (${describeDefault('maxSidePixels')})`,
      positive,
    )
    .option('--previous <n>', 'also send this many previous episodes', read.wholeNumber(0))
    .option('--next <n>', 'also send this many next episodes', read.wholeNumber(0))
    .optionsGroup('The run:')
    .option('--rotation <n>', 'move the options up by n places', read.wholeNumber(0))
    .option('--shard <i/n>', 'ask part i of n, split by video and counted from 1', read.shard)
    .optionsGroup('Requests:')
    .option('--forecast', 'print the tokens, dollars and time to expect, and send nothing')
    .addOption(
      new Option('--pilot', 'ask a few questions, and forecast the rest by them').conflicts(
        'forecast',
      ),
    );
  return withReportFlags(withRetrievalFlags(withSettingFlags(command, () => true)));
}

/** Reads a program's options as the flags of the same names, so that both get the same checks. */
export const runFlagsFrom = (options: Record<string, unknown>): RunFlags =>
  flagsFrom(withRunFlags(new Command()), options);

export function flagsFrom<Flags extends OptionValues>(
  command: Command,
  options: Record<string, unknown>,
): Flags {
  command.exitOverride().configureOutput({ outputError: () => {} });
  const args = Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined || value === null) return [];
    const option = command.options.find((option) => option.attributeName() === name);
    if (!option || name === 'experiment' || name === 'diagnose')
      throw new UsageError(`There is no option "${name}".`);
    if (option.isBoolean()) return value ? option.long! : [];
    if (isJsonObject(value)) return `${option.long}=${JSON.stringify(value)}`;
    return `${option.long}=${Array.isArray(value) && !value.length ? 'none' : value}`;
  });
  try {
    return command.parse(args, { from: 'user' }).opts();
  } catch (error) {
    throw new UsageError(messageOf(error).replace(/^error: /, ''));
  }
}

export function withScoreFlags(command: Command): Command {
  command
    .requiredOption('--predictions <file>', 'the answers to score', read.somePath)
    .option('--json', 'print report.json in place of the summary');
  return withReportFlags(withSettingFlags(command, ({ scores }) => !!scores));
}

function withReportFlags(command: Command): Command {
  const textModels = LOCAL_MODELS.filter(({ use }) => use === 'bertscore');
  const textModelIds = textModels.map(({ id }) => id);
  const precisions = [...new Set(textModels.flatMap((model) => model.precisions))];
  return command
    .optionsGroup('The run:')
    .option('--skip-errors', 'go on without the rows and files that cannot be read')
    .optionsGroup('Files:')
    .requiredOption('--out <dir>', 'where the predictions and the report go', read.somePath)
    .option('--store <dir>', 'where replies are kept (by default <out>/.store)', read.somePath)
    .optionsGroup('Scoring:')
    .option(
      '--metrics <list>',
      `some of ${metricNames().join(',')}, or none (by default ${metricNames('text').join(',')})`,
      read.metricList,
    )
    .addOption(
      read.oneOf('--bertscore-model <id>', "by default for the pack's language", textModelIds),
    )
    .addOption(read.oneOf('--precision <name>', "of BERTScore's model", precisions))
    .addOption(read.oneOf('--device <name>', 'for local models', ['auto', 'webgpu', 'wasm']))
    .option('--models <dir>', 'take local models from here, with no download', read.somePath)
    .option('--judge-model <provider/name>', 'who rates open answers for --metrics judge')
    .option('--judge-base-url <url>', "the judge's server")
    .option('--judge-price <in,out>', "the judge's dollars per million tokens", read.price)
    .optionsGroup('Requests:')
    .option('--max-cost <usd>', 'a cap that includes the replies already stored', read.amount)
    .option('--price-list <latest|file>', 'a later price list than the bundled one', read.somePath)
    .option(
      '--timeout <seconds>',
      `how long to wait for one reply: by default ${DEFAULT_TIMEOUT_MS / 1000}, and longer on the flex tier`,
      read.wholeNumber(1, 86_400),
    );
}
