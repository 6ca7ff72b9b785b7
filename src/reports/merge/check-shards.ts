import { groupBy } from '../../base/group-by';
import { inWords, listed } from '../../base/wording';
import { listedValues } from '../../evaluation/settings';
import type { MetricResult, RunResults } from '../../evaluation/types';
import { methodOf } from '../../methods/list';
import { isClosed } from '../../pack/question';
import { castHash, exportedSettings } from '../exported-settings';
import { canonicalJson } from '../keep-run';
import { lastingMethod } from '../metric-method';

export interface Shard extends RunResults {
  /** Its folder, as the person named it. */
  name: string;
}

/** These may differ from machine to machine without changing what was asked. */
const OWN_SETTINGS = ['shard', 'concurrency', 'max_cost_usd', 'base_url', 'throughline_version'];

/** Why these are not exactly the shards of one run. Each reason names the shard. */
export function shardProblems(shards: Shard[]): string[] {
  const unsharded = shards.filter(({ run }) => !run.settings.shard);
  if (unsharded.length) {
    return unsharded.map(({ name }) => `${name} is not a shard: it was run without --shard.`);
  }
  const mismatches = mismatched(shards);
  if (mismatches.length) return mismatches;
  const gaps = missingOrRepeated(shards);
  return gaps.length ? gaps : overlapsOrHoles(shards);
}

export function labelOf({ name, run }: Shard): string {
  const { index, count } = run.settings.shard!;
  return `${name} (shard ${index}/${count})`;
}

/** What every shard of one run has alike. A shard leaves out what it cannot know. */
function sharedFacts({ run, metrics }: Shard, byTitle: boolean): Map<string, unknown> {
  const { metrics: _, videos, pack, ...settings } = exportedSettings({ run, metrics });
  const facts = new Map(Object.entries(settings).filter(([name]) => !OWN_SETTINGS.includes(name)));
  facts.set('the number of shards', run.settings.shard!.count);
  for (const [{ name }, value] of listedValues(run.settings)) {
    if (value === undefined) facts.set(inWords(name, '_'), 'none');
  }
  facts.set('rotation', run.settings.rotation ?? 0);
  facts.set('episodes', run.settings.episodes ?? 'none');
  facts.set('the pack’s question count', run.pack.questionCount);
  facts.set('the pack’s edition', run.pack.edition ?? 'none');
  if (byTitle) facts.set('the pack', run.pack.title);
  if (run.whole) facts.set('the hash of the whole run’s questions', run.whole.sha256.slice(0, 12));
  if (run.questions.some(({ type }) => !isClosed(type))) {
    facts.set('metrics', metrics.map(({ metric }) => metric).sort());
  }
  for (const { metric, method } of metrics.filter(hasValues)) {
    facts.set(`the method of ${metric}`, lastingMethod(method));
  }
  for (const { id, info } of run.videos) {
    if (info) facts.set(`the content of ${id}`, info.fingerprint.slice(0, 12));
  }
  if (
    !run.rebuilt &&
    (methodOf(run.settings).readsCast || run.settings.inputs.includes('characters'))
  ) {
    for (const series of run.series) {
      facts.set(`the hash of the theme and cast of ${series.id}`, castHash(series));
    }
  }
  return facts;
}

const hasValues = ({ values }: MetricResult): boolean => Object.keys(values).length > 0;

/** The odd one out is whichever differs from most of the others. */
function mismatched(shards: Shard[]): string[] {
  const byTitle = shards.some(({ run }) => !run.whole);
  const stated = shards.flatMap((shard) =>
    [...sharedFacts(shard, byTitle)].map(([fact, value]) => ({
      shard,
      fact,
      value: canonicalJson(value),
    })),
  );
  return [...groupBy(stated, ({ fact }) => fact)].flatMap(([fact, all]) => {
    const [usual, ...odd] = [...groupBy(all, ({ value }) => value).values()].sort(
      (a, b) => b.length - a.length,
    );
    const { shard: other, value: expected } = usual![0]!;
    return odd
      .flat()
      .map(
        ({ shard, value }) =>
          `${labelOf(shard)} does not match: ${fact} is ${value}, but ${expected} in ${other.name}.`,
      );
  });
}

function missingOrRepeated(shards: Shard[]): string[] {
  const { count } = shards[0]!.run.settings.shard!;
  const byIndex = groupBy(shards, ({ run }) => run.settings.shard!.index);
  return Array.from({ length: count }, (_, at) => at + 1).flatMap((index) => {
    const names = byIndex.get(index)?.map(({ name }) => name) ?? [];
    if (names.length > 1)
      return [`Shard ${index}/${count} is given more than once: ${listed(names)}.`];
    if (names.length) return [];
    return `Shard ${index}/${count} is missing. Run it with --shard ${index}/${count}, or name its folder.`;
  });
}

function overlapsOrHoles(shards: Shard[]): string[] {
  const askedBy = new Map<string, Shard>();
  for (const shard of shards) {
    for (const { id } of shard.run.questions) {
      const other = askedBy.get(id);
      if (other) {
        return [
          `${labelOf(other)} and ${labelOf(shard)} both ask "${id}", so they were cut from different packs.`,
        ];
      }
      askedBy.set(id, shard);
    }
  }
  const { settings, pack } = shards[0]!.run;
  const whole = shards.find(({ run }) => run.whole)?.run.whole;
  const lost = whole?.questionIds.find((id) => !askedBy.has(id));
  if (lost) return [`No shard asks "${lost}", so they were cut from different packs.`];
  // A sample is drawn from the videos that were there, so only a whole split has a known size.
  const expected =
    whole?.questionIds.length ?? (settings.limit === null ? pack.questionCount : askedBy.size);
  return askedBy.size === expected
    ? []
    : [
        `The shards hold ${askedBy.size} questions and the run has ${expected}, so they were cut from different packs.`,
      ];
}
