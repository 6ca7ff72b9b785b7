import type { ModelPrice } from '@pydantic/genai-prices';
import { z } from 'zod';
import { findProvider } from './list';
import { priceLibrary, priceListDate } from './price-list';
import type { Price, Rates } from './rates';
import { browser } from './services/browser';
import type { NamedModel, Usage } from './types';

export type { Price };

const rate = z.number().nonnegative();
const ratesSchema = z.strictObject({
  inputUsdPerMillion: rate,
  outputUsdPerMillion: rate,
  cachedInputUsdPerMillion: rate.optional(),
  cacheWriteUsdPerMillion: rate.optional(),
  audioInputUsdPerMillion: rate.optional(),
  cachedAudioUsdPerMillion: rate.optional(),
});

export const priceSchema: z.ZodType<Price> = ratesSchema.extend({
  tiers: z.array(ratesSchema.extend({ aboveInputTokens: rate })).optional(),
  listDate: z.string().optional(),
});

/** At another URL, a closed model is behind a gateway, but one of these may be run by anyone. */
const OPEN_WEIGHTS = /gpt-oss|gemma|kimi|\//i;

/** The list price, or null when it is unknown. */
export async function findPrice(
  { provider, model, baseUrl }: NamedModel & { baseUrl?: string },
  onDate: Date = new Date(),
): Promise<Price | null> {
  if (provider === browser.id) return { inputUsdPerMillion: 0, outputUsdPerMillion: 0 };
  const { pricedAs: providerId, baseUrl: usualUrl } = findProvider(provider) ?? {};
  const elsewhere = baseUrl !== undefined && baseUrl !== usualUrl;
  if (!providerId || (elsewhere && OPEN_WEIGHTS.test(model))) return null;
  const { calcPrice } = await priceLibrary();
  const listed = calcPrice({}, model, { providerId, timestamp: onDate })?.model_price;
  const base = listed && ratesAbove(listed, 0);
  if (!listed || !base) return null;
  // Sound is the dear part of such a model, so a list without its rate is no price.
  if (/audio/.test(model) && base.audioInputUsdPerMillion === undefined) return null;

  const starts = Object.values(listed).flatMap((rate) =>
    typeof rate === 'object' ? rate.tiers.map(({ start }) => start) : [],
  );
  const tiers = [...new Set(starts)]
    .sort((a, b) => a - b)
    .map((start) => ({ ...base, ...ratesAbove(listed, start), aboveInputTokens: start }));
  const price = { ...base, ...(tiers.length ? { tiers } : {}), listDate: priceListDate() };
  // A later list comes from outside, and a rate below 0 would defeat the cap.
  return priceSchema.safeParse(price).success ? price : null;
}

function ratesAbove(listed: ModelPrice, inputTokens: number): Rates | null {
  const rate = (name: string): number | undefined => {
    const value = listed[name];
    if (typeof value !== 'object') return value;
    return value.tiers.findLast(({ start }) => start <= inputTokens)?.price ?? value.base;
  };
  const [input, output] = [rate('input_mtok'), rate('output_mtok')];
  if (input === undefined || output === undefined) return null;
  return {
    inputUsdPerMillion: input,
    outputUsdPerMillion: output,
    cachedInputUsdPerMillion: rate('cache_read_mtok'),
    cacheWriteUsdPerMillion: rate('cache_write_mtok'),
    audioInputUsdPerMillion: rate('input_audio_mtok'),
    cachedAudioUsdPerMillion: rate('cache_audio_read_mtok'),
  };
}

export function costUsd(price: Price, usage: Usage): number {
  const { inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0 } = usage;
  const { audioInputTokens = 0, cachedAudioTokens = 0 } = usage;
  const rates = price.tiers?.findLast((tier) => inputTokens > tier.aboveInputTokens) ?? price;
  const inputRate = rates.inputUsdPerMillion;
  const cachedRate = rates.cachedInputUsdPerMillion ?? inputRate;
  const microUsd =
    Math.max(0, inputTokens - cachedInputTokens - cacheWriteTokens) * inputRate +
    cachedInputTokens * cachedRate +
    audioInputTokens * ((rates.audioInputUsdPerMillion ?? inputRate) - inputRate) +
    cachedAudioTokens * ((rates.cachedAudioUsdPerMillion ?? cachedRate) - cachedRate) +
    cacheWriteTokens * (rates.cacheWriteUsdPerMillion ?? inputRate) +
    outputTokens * rates.outputUsdPerMillion;
  return microUsd / 1e6;
}

const FLEX_SHARE = 0.5;

/** `price` is that of the standard tier. */
export function priceAt(tier: string | undefined, price: Price): Price {
  if (tier !== 'flex') return price;
  const lowered = <Given extends Rates>(rates: Given): Given => {
    const halves = Object.entries(rates).flatMap(([name, rate]) =>
      name.endsWith('UsdPerMillion') && rate ? [[name, rate * FLEX_SHARE]] : [],
    );
    return { ...rates, ...Object.fromEntries(halves) };
  };
  return { ...lowered(price), tiers: price.tiers?.map(lowered) };
}
