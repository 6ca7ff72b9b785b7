import { messageOf } from '../base/message-of';
import type { ExperimentPlan, PlannedModel } from '../evaluation/experiments/types';
import { tell } from '../hosts/node/caller';
import { UsageError } from '../hosts/node/errors';
import {
  chooseModel,
  listPrice,
  withRaisedLimit,
  type Account,
} from '../hosts/node/run/choose-model';
import type { RunFlags } from '../hosts/node/run/flags';
import { readRetrievalFlags, type RetrievalChoice } from '../hosts/node/run/retrieval-flags';
import { someSearch } from '../methods/list';
import { normaliseBaseUrl } from '../providers/base-url';
import { providerOf } from '../providers/list';
import { choiceOf, otherServer } from '../providers/model-settings';
import { SEARCH_MODELS } from '../retrieval/models';
import { isJudged } from '../scoring/metrics/list';

const isElsewhere = ({ settings }: PlannedModel): boolean => !!otherServer(settings);

/**
 * A file may come from anyone, so a key goes to a server that the file names only when
 * `--base-url` names it too. Where the file has one such server, the flag may also replace it.
 */
export async function experimentAccounts(
  planned: PlannedModel[],
  flags: RunFlags,
): Promise<{ models: PlannedModel[]; accounts: Account[] }> {
  const judged = flags.metrics?.find(isJudged);
  if (judged) {
    throw new UsageError(
      `--metrics ${judged} cannot share an experiment's cap. Rate each condition afterwards with throughline score.`,
    );
  }
  const named = namedServers(planned, flags.baseUrl);
  const models: PlannedModel[] = [];
  const accounts: Account[] = [];
  for (const model of planned) {
    const { provider } = model.settings;
    const confirmed = isElsewhere(model) ? named(model) : model.settings.baseUrl;
    const baseUrl = confirmed ?? model.settings.baseUrl;
    const remedy = `If you trust it with the key, add --base-url ${baseUrl}`;
    if (!confirmed && providerOf(provider).keyUrl) {
      throw new UsageError(
        `The file sends ${model.settings.model} to ${baseUrl}, which is not its provider's address. ${remedy}`,
      );
    }
    const isListed = await listPrice({ ...model.settings, baseUrl }, flags);
    const price = model.price ?? (isListed ? undefined : flags.price);
    const rates = ['inputUsdPerMillion', 'outputUsdPerMillion'] as const;
    if (isListed && price && rates.some((rate) => price[rate] < isListed[rate])) {
      tell(
        `warning: The file prices ${model.settings.model} below its list price, and the forecast and the cap use the file's price.`,
      );
    }
    const chosen = await chooseModel({
      ...flags,
      ...choiceOf(model.settings),
      model: `${provider}/${model.settings.model}`,
      baseUrl: isElsewhere(model) ? baseUrl : undefined,
      price,
    });
    const account = withRaisedLimit(chosen, flags);
    if (!confirmed && account.key)
      tell(`warning: No key is sent to ${baseUrl}, which only the file names. ${remedy}`);
    models.push({ settings: account.model, price });
    accounts.push(confirmed ? account : { ...account, key: undefined });
  }
  return { models, accounts };
}

/** For a model at a server of the file's choosing, the URL that the person gave for it. */
function namedServers(
  planned: PlannedModel[],
  flag: string | undefined,
): (model: PlannedModel) => string | undefined {
  const given = flag?.split(',') ?? [];
  const inFile = new Set(planned.filter(isElsewhere).map(({ settings }) => settings.baseUrl));
  const urlsFor = ({ settings }: PlannedModel): string[] => {
    try {
      return given.map((url) => normaliseBaseUrl(providerOf(settings.provider), url));
    } catch (error) {
      throw new UsageError(`--base-url: ${messageOf(error)}`);
    }
  };
  const providers = new Set(planned.filter(isElsewhere).map(({ settings }) => settings.provider));
  if (given.length === 1 && inFile.size === 1 && providers.size === 1) {
    return (model) => urlsFor(model)[0];
  }
  const isInFile = (at: number): boolean =>
    planned.some((model) => inFile.has(urlsFor(model)[at]!));
  if (!given.every((_, at) => isInFile(at))) {
    const servers = inFile.size
      ? `Give some of ${[...inFile].join(',')}`
      : 'It uses no server of your own';
    throw new UsageError(`--base-url names a server that the experiment does not use. ${servers}.`);
  }
  return (model) => urlsFor(model).find((url) => url === model.settings.baseUrl);
}

/** The file cannot hold an adapter or a model of one's own, so those need their flags. */
export async function experimentRetrieval(
  { methods, common: { retrieval, promptLanguage } }: ExperimentPlan,
  flags: RunFlags,
): Promise<RetrievalChoice | undefined> {
  if (!someSearch(methods)) return undefined;
  const isListed = SEARCH_MODELS.some(({ id }) => id === retrieval.model);
  if (!isListed && !flags.retrievalModel) {
    throw new UsageError(
      'The experiment searches with a model of your own. Give its folder with --retrieval-model.',
    );
  }
  const { model, variant: retriever, threshold, windowSeconds: window } = retrieval;
  const choice = await readRetrievalFlags(
    { retrievalModel: model, ...flags, retriever, threshold, window },
    promptLanguage,
  );
  if (choice.settings.adapter === retrieval.adapter && choice.settings.model === model)
    return choice;
  throw new UsageError(
    `The experiment searches with ${model} and ${retrieval.adapter ? `the adapter ${retrieval.adapter}` : 'no adapter'}. Give --retrieval-model and --adapter to match.`,
  );
}
