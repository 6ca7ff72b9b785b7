import { InvalidArgumentError, Option } from 'commander';
import { INPUTS, type InputName } from '../../../evaluation/types';
import type { Price } from '../../../providers/prices';
import { metricNames, type MetricName } from '../../../scoring/metrics/list';

// Each reads one flag's text. Commander names the flag and the value in front of the message.

function refuse(message: string): never {
  throw new InvalidArgumentError(message);
}

const listOf = (text: string): string[] => text.split(',').map((item) => item.trim().toLowerCase());

export const oneOf = (flag: string, help: string, choices: readonly string[]): Option =>
  new Option(flag, help).choices(choices);

export const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most < Number.MAX_SAFE_INTEGER ? `from ${least} to ${most}` : `${least} or more`;
    return refuse(`Give a whole number, ${range}.`);
  };

export const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

export function amount(text: string): number {
  const isNumber = DECIMAL.test(text) && Number.isFinite(Number(text));
  return isNumber ? Number(text) : refuse('Give a number such as 2 or 0.5, with no sign or unit.');
}

export const positiveAmount = (text: string): number =>
  amount(text) || refuse('Give a number above 0.');

export const somePath = (text: string): string => text || refuse('Give a path.');

export function shard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  return refuse('Give I/N with I from 1 to N, such as 1/4.');
}

/** In the order of `known`, so that the order given changes no request. */
function namesFrom<Name extends string>(known: readonly Name[], text: string): Name[] {
  const given = listOf(text);
  if (given.join() === 'none') return [];
  if (given.every((name) => known.includes(name as Name))) {
    return known.filter((name) => given.includes(name));
  }
  return refuse(`Give some of ${known.join(',')}, or just none.`);
}

export const inputList = (text: string): InputName[] => namesFrom(INPUTS, text);

export const metricList = (text: string): MetricName[] => namesFrom(metricNames(), text);

export const tokenLimits = (text: string): number[] => listOf(text).map(wholeNumber(1));

export function price(text: string): Price {
  const [input, output, read, write, ...more] = listOf(text).map(amount);
  if (input === undefined || output === undefined || more.length) {
    refuse(
      'Give dollars per million input and output tokens, such as 2.5,10. The prices of a cache read and write may follow.',
    );
  }
  return {
    inputUsdPerMillion: input,
    outputUsdPerMillion: output,
    ...(read !== undefined && { cachedInputUsdPerMillion: read }),
    ...(write !== undefined && { cacheWriteUsdPerMillion: write }),
  };
}
