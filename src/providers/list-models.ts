import { messageOf } from '../base/message-of';
import { byNaturalOrder } from '../base/paths';
import type { ApiKey } from './api-key';
import { normaliseBaseUrl } from './base-url';
import { modelsCall } from './build-call';
import type { Clock } from './clock';
import { diagnose } from './diagnose';
import { parseJson } from './error-body';
import { exchange, keyProblem, linkTo, type Link } from './exchange';
import { freeLimits, protocolAt, providerOf } from './list';
import { reasonsByDefault } from './model-families';
import { findPrice, type Price } from './prices';
import type { Problem, ProblemKind } from './problem';
import type { ListedModel } from './protocols/types';

export interface ConnectionOptions {
  key?: ApiKey | null;
  fetch: typeof fetch;
  clock?: Clock;
  signal?: AbortSignal;
  timeoutMs?: number;
}

export type ConnectionFailure = {
  kind: Exclude<ProblemKind, 'unreachable'> | 'cancelled';
  /** The cause and what to do. */
  message: string;
};

/** A model that can be asked, by the provider's list and, where that is silent, by its name. */
export interface OfferedModel {
  id: string;
  /** Undefined when nothing says. */
  takesImages: boolean | undefined;
  reasonsByDefault: boolean | undefined;
  price: Price | null;
  isFree: boolean;
  /** The daily quota of a free model. */
  requestsPerDay?: number;
}

export type ModelList = { kind: 'ok'; models: OfferedModel[] } | ConnectionFailure;

const LIST_TIMEOUT_MS = 30_000;
const MAX_PAGES = 20;

export const CANCELLED: ConnectionFailure = { kind: 'cancelled', message: 'Cancelled.' };

/** To someone who is setting up, a server that is not there is a wrong URL. */
export function connectionFailure({ kind, message }: Problem): ConnectionFailure {
  return { kind: kind === 'unreachable' ? 'wrong-url' : kind, message };
}

/** The account's models by name, less those withdrawn. It costs nothing, and never rejects. */
export async function listModels(
  server: { provider: string; baseUrl?: string },
  options: ConnectionOptions,
): Promise<ModelList> {
  const { provider } = server;
  const { signal, timeoutMs = LIST_TIMEOUT_MS } = options;
  let baseUrl: string;
  try {
    baseUrl = normaliseBaseUrl(providerOf(provider), server.baseUrl);
  } catch (error) {
    return { kind: 'wrong-url', message: messageOf(error) };
  }
  const link = linkTo({ provider, baseUrl }, options);
  const badKey = keyProblem(link);
  if (badKey) return connectionFailure(badKey);

  const protocol = protocolAt(link.endpoint);
  const found = new Map<string, ListedModel>();
  let path: string | undefined = protocol.modelsPath;
  for (let pages = 0; path && pages < MAX_PAGES; pages += 1) {
    const result = await exchange(link, modelsCall(link.endpoint, path), timeoutMs, signal);
    const listed = result.kind === 'answer' && result.status === 200;
    const page = listed ? protocol.readModels(parseJson(result.text)) : null;
    if (!page) {
      const problem = await diagnose(link, result, signal);
      return signal?.aborted ? CANCELLED : connectionFailure(problem);
    }
    for (const model of page.models) found.set(model.id, model);
    path = page.nextPath;
  }

  const { capabilityList, routers } = providerOf(provider);
  if (capabilityList) {
    const call = { ...modelsCall(link.endpoint), url: new URL(capabilityList.path, baseUrl).href };
    const result = await exchange(link, call, timeoutMs, signal);
    const more = result.kind === 'answer' ? capabilityList.read(parseJson(result.text)) : [];
    for (const model of more) if (found.has(model.id)) found.set(model.id, model);
  }
  const today = new Date(link.clock.now()).toISOString().slice(0, 10);
  const models = [...found.values()]
    .filter(({ id, withdrawnOn }) => !routers?.test(id) && !(withdrawnOn && withdrawnOn < today))
    .sort((a, b) => byNaturalOrder(a.id, b.id))
    .map((model) => offered(link.endpoint, model, today));
  return { kind: 'ok', models: await Promise.all(models) };
}

async function offered(
  endpoint: Link['endpoint'],
  listed: ListedModel,
  today: string,
): Promise<OfferedModel> {
  const { id } = listed;
  const { seeingModels } = providerOf(endpoint.provider);
  const named = { ...endpoint, model: id };
  const free = freeLimits({ provider: endpoint.provider, model: id });
  return {
    id,
    takesImages: listed.takesImages ?? seeingModels?.test(id),
    reasonsByDefault: listed.reasonsByDefault ?? reasonsByDefault(named),
    price: listed.price
      ? { ...listed.price, listDate: today }
      : await findPrice(named).catch(() => null),
    isFree: !!free,
    ...(free && { requestsPerDay: free.requestsPerDay }),
  };
}
