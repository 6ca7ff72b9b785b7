<script lang="ts">
  import { countOf } from '../../reports/format';
  import type { Experiment } from '../../runs/experiments/types';
  import LongList from '../components/LongList.svelte';
  import { packLibrary } from '../packs/pack-library.svelte';
  import { href } from '../router.svelte';
  import { dateAndTime, listed } from '../wording';
  import OpenExperimentFile from './OpenExperimentFile.svelte';

  const { experiments }: { experiments: Experiment[] } = $props();
</script>

<div class="stack loose narrow">
  <header class="row spread">
    <h1>Experiments</h1>
    <div class="row">
      <a class="button primary" href="#/experiments/new">Plan an experiment</a>
      <OpenExperimentFile />
    </div>
  </header>
  <div class="card">
    <LongList items={experiments} step={15}>
      {#snippet children({ id, plan, packId, conditions, createdAtMs })}
        {const pack = $derived(packLibrary.find(packId)?.pack.title)}
        <h2><a href={href(['experiments', id])}>{plan.title}</a></h2>
        <p>{listed([...new Set(conditions.map(({ model }) => model))])}</p>
        <p class="hint">
          {#if pack}{pack} ·{/if}
          {countOf(conditions.length, 'condition')} · {dateAndTime(createdAtMs)}
        </p>
      {/snippet}
    </LongList>
  </div>
</div>
