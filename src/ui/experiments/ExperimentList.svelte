<script lang="ts">
  import { countOf, listed } from '../../base/wording';
  import type { Experiment } from '../../evaluation/experiments/types';
  import type { RunHeader } from '../../hosts/browser/store/database';
  import LongList from '../components/LongList.svelte';
  import { packLibrary } from '../packs/pack-library.svelte';
  import { href } from '../router.svelte';
  import { dateAndTime } from '../wording';
  import OpenExperiment from './OpenExperiment.svelte';

  const {
    experiments,
    fromFiles,
  }: { experiments: Experiment[]; fromFiles: Map<string, RunHeader[]> } = $props();
  const items = $derived(
    [
      ...experiments.map(({ id, plan, packId, conditions, createdAtMs }) => ({
        id,
        createdAtMs,
        title: plan.title,
        models: conditions.map(({ model }) => model),
        facts: [packLibrary.find(packId)?.pack.title, countOf(conditions.length, 'condition')],
      })),
      ...[...fromFiles]
        .filter(([id]) => !experiments.some((own) => own.id === id))
        .map(([id, runs]) => ({
          id,
          createdAtMs: runs[0]!.createdAtMs,
          title: runs[0]!.experiment!.title,
          models: runs.flatMap(({ experiment }) => experiment!.model ?? []),
          facts: [runs[0]!.pack.title, 'Opened from files'],
        })),
    ].sort((a, b) => b.createdAtMs - a.createdAtMs),
  );
</script>

<div class="stack loose narrow">
  <header class="row spread">
    <h1>Experiments</h1>
    <div class="row">
      <a class="button primary" href="#/experiments/new">Plan an experiment</a>
      <OpenExperiment />
    </div>
  </header>
  <div class="card">
    <LongList {items} step={15}>
      {#snippet children({ id, title, models, facts, createdAtMs })}
        <h2><a href={href(['experiments', id])}>{title}</a></h2>
        <p>{listed([...new Set(models)])}</p>
        <p class="hint">{[...facts, dateAndTime(createdAtMs)].filter(Boolean).join(' · ')}</p>
      {/snippet}
    </LongList>
  </div>
</div>
