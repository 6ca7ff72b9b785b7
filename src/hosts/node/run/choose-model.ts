import { readFile } from 'node:fs/promises';
import { messageOf } from '../../../base/message-of';
import { bindKey, type ApiKey } from '../../../providers/api-key';
import { isBrowserModel } from '../../../providers/browser/models';
import { providerOf } from '../../../providers/list';
import { listModels } from '../../../providers/list-models';
import type { ModelFunction } from '../../../providers/model-function';
import { modelSettings, type ModelChoice } from '../../../providers/model-settings';
import { downloadPriceList, usePriceList } from '../../../providers/price-list';
import { findPrice, type Price } from '../../../providers/prices';
import type { ModelSettings } from '../../../providers/types';
import { isJudged } from '../../../scoring/metrics/list';
import { valuesFrom } from '../../../settings/values';
import { blaming, cannotBe, UsageError } from '../errors';
import { nodeFetch } from '../node-fetch';
import type { ReportFlags, RunFlags } from './flags';

const JUDGE_KEY_VARIABLE = 'THROUGHLINE_JUDGE_API_KEY';

/** A model, and all that it takes to ask it. */
export interface Account {
  model: ModelSettings;
  key: ApiKey | undefined;
  price: Price | null;
  modelFunction?: ModelFunction;
  /** The output limits of earlier sittings, lowest first. */
  earlierLimits?: number[];
}

/** Under the last limit that `--retry-cut-off` has raised it to. */
export function withRaisedLimit(account: Account, { retryCutOff = [] }: RunFlags): Account {
  const { model } = account;
  const limits = [model.maxTokens, ...retryCutOff];
  if (!retryCutOff.every((limit, at) => limit > limits[at]!)) {
    throw new UsageError(
      `--retry-cut-off: Give a limit above ${model.maxTokens}, and several in rising order.`,
    );
  }
  return { ...account, model: { ...model, maxTokens: limits.pop()! }, earlierLimits: limits };
}

export function chooseBaseline(model: string): 'random' | 'frequent' | undefined {
  if (!/^baseline(\/|$)/i.test(model)) return undefined;
  const name = model.slice('baseline/'.length).toLowerCase();
  if (name === 'random' || name === 'frequent') return name;
  throw new UsageError('--model: The baselines are baseline/random and baseline/frequent.');
}

/** Without `apiKey`, the key is that of the provider's usual variable. */
export function chooseModel(flags: RunFlags, apiKey?: string): Promise<Account> {
  const model = settingsFor('--', {
    ...splitName('--', flags.model),
    ...valuesFrom(flags, 'model'),
    baseUrl: flags.baseUrl,
  });
  const keys = keysIn(providerOf(model.provider).keyVariables, apiKey);
  return accountFor('--', model, keys, flags.price, flags);
}

/** `tested` is the model whose answers are to be judged, if this command asks one. `apiKey` is its key. */
export async function chooseJudge(
  flags: ReportFlags,
  tested?: ModelSettings,
  apiKey?: string,
): Promise<Account | undefined> {
  const judged = flags.metrics?.find(isJudged);
  if (!judged) {
    if (!flags.judgeModel && !flags.judgeBaseUrl) return undefined;
    throw new UsageError('A judge is named, but --metrics does not list judge. Add it there.');
  }
  if (!flags.judgeModel)
    throw new UsageError(`--metrics ${judged} needs --judge-model PROVIDER/NAME.`);

  const name = splitName('--judge-', flags.judgeModel);
  const sibling = tested?.provider === name.provider ? tested : undefined;
  const model = settingsFor('--judge-', {
    ...name,
    baseUrl: flags.judgeBaseUrl ?? sibling?.baseUrl,
  });
  // The provider's usual variable then holds the key of the tested model's server.
  const isElsewhere = sibling && new URL(sibling.baseUrl).origin !== new URL(model.baseUrl).origin;
  const hasOwnKey = isElsewhere || !!process.env[JUDGE_KEY_VARIABLE];
  const variables = hasOwnKey ? [JUDGE_KEY_VARIABLE] : providerOf(model.provider).keyVariables;
  const keys = keysIn(variables, sibling && !hasOwnKey ? apiKey : undefined);
  return accountFor('--judge-', model, keys, flags.judgePrice, flags);
}

/** Where a key may be, and what is there. The first that holds one counts. */
type Keys = [place: string, key: string | undefined][];

const keysIn = (variables: string[], apiKey?: string): Keys =>
  apiKey === undefined ? variables.map((name) => [name, process.env[name]]) : [['apiKey', apiKey]];

type FlagPrefix = '--' | '--judge-';

/** A name may hold slashes of its own, as in `openrouter/google/gemini-2.5-pro`. */
function splitName(prefix: FlagPrefix, text: string): Pick<ModelChoice, 'provider' | 'model'> {
  const [, provider, model] = /^([^/]+)\/(.+)$/.exec(text) ?? [];
  if (!provider || !model) {
    throw new UsageError(`${prefix}model: Give PROVIDER/NAME, such as openai/gpt-5.4.`);
  }
  return { provider: provider.toLowerCase(), model };
}

function settingsFor(prefix: FlagPrefix, choice: ModelChoice): ModelSettings {
  try {
    return modelSettings(choice);
  } catch (error) {
    const flag = messageOf(error).includes('URL') ? 'base-url' : 'model';
    throw new UsageError(`${prefix}${flag}: ${messageOf(error)}`);
  }
}

async function accountFor(
  prefix: FlagPrefix,
  model: ModelSettings,
  keys: Keys,
  givenPrice: Price | undefined,
  flags: ReportFlags,
): Promise<Account> {
  if (isBrowserModel(model)) {
    if (givenPrice)
      throw new UsageError(`${prefix}price: A model that runs in the browser is free.`);
    return { model, key: undefined, price: await findPrice(model) };
  }
  const key = await keyFrom(keys, model);
  const price = givenPrice ?? (await listPrice(model, flags, key));
  if (flags.maxCost !== undefined && !price) {
    throw new UsageError(
      `--max-cost cannot be kept, because the price of ${model.model} is unknown. ` +
        `Give it with ${prefix}price IN,OUT, in dollars per million tokens, or try --price-list latest.`,
    );
  }
  return { model, key, price };
}

async function keyFrom(
  keys: Keys,
  { provider, baseUrl }: ModelSettings,
): Promise<ApiKey | undefined> {
  const [place, key] = keys.find(([, key]) => key?.trim()) ?? keys[0] ?? [];
  const { keyUrl, label } = providerOf(provider);
  if (!key?.trim()) {
    if (!keyUrl) return undefined;
    throw new UsageError(
      `${label} needs a key. Put it in ${place === 'apiKey' ? place : `the variable ${place}`}.`,
    );
  }
  return blaming(place!, () => bindKey(baseUrl, key));
}

let loadedPriceList: string | undefined;

const priceListAt = (source: string): Promise<string> =>
  source === 'latest'
    ? downloadPriceList(nodeFetch)
    : readFile(source, 'utf8').catch(cannotBe('read', 'It'));

/** By the price list. With a `key`, a model that is not there is looked for in its provider's own. */
export async function listPrice(
  model: ModelSettings,
  { priceList }: ReportFlags,
  key?: ApiKey,
): Promise<Price | null> {
  if (priceList && priceList !== loadedPriceList) {
    await blaming('--price-list', async () => usePriceList(await priceListAt(priceList)));
    loadedPriceList = priceList;
  }
  const price = await findPrice(model);
  if (price || !key || !providerOf(model.provider).listsPrices) return price;
  const list = await listModels(model, { key, fetch: nodeFetch });
  return (list.kind === 'ok' && list.models.find(({ id }) => id === model.model)?.price) || null;
}
