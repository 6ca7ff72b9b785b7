<script lang="ts">
  import { CHAIN_ABLATION } from '../../../benchmarks/seriesbench';
  import {
    RECORDED_MODEL,
    recordedRuns,
    recordedScores,
    walkThroughTrace,
  } from '../../../lessons/recordings';
  import Lazy from '../../components/Lazy.svelte';
  import PageHead from '../../components/PageHead.svelte';
  import { router } from '../../router.svelte';
  import PresentButton from '../present/PresentButton.svelte';
  import ReplayRun from '../replay/ReplayRun.svelte';
  import RunChoices from '../replay/RunChoices.svelte';
  import PublishedChart from '../results/PublishedChart.svelte';
  import WithSample from '../WithSample.svelte';
  import WalkThrough from './WalkThrough.svelte';

  const id = $derived(router.segments[2]);
</script>

{#if id}
  <ReplayRun {id} />
{:else}
  <PageHead title="PC-DCoT: look closer before answering">
    Asked directly, a model gets evenly spaced frames and answers at once. SeriesBench’s Plot &
    Character Dual Chain of Thought first finds the moments that matter, and follows what happens
    and who is there as two separate threads.
    {#snippet actions()}<PresentButton />{/snippet}
  </PageHead>
  <Lazy part={Promise.all([recordedRuns(), walkThroughTrace()])}>
    {#snippet children([[{ run }], trace])}
      <WithSample>
        {#snippet children(sample)}<WalkThrough {sample} {run} {trace} />{/snippet}
      </WithSample>
    {/snippet}
  </Lazy>
  <h2>Step through a whole run</h2>
  <p class="muted">
    Here a model writes every step, the first one too.
    {#await recordedScores().catch(() => undefined) then scores}
      {#if scores}
        {RECORDED_MODEL} got {scores.chained} of {scores.asked} right this way, and {scores.direct}
        when it was asked directly.
      {/if}
    {/await}
    For a larger model’s steps, choose PC-DCoT under <a href="#/test">Test a model</a>.
  </p>
  <RunChoices page="pc-dcot" offers={({ settings }) => settings.method === 'pc-dcot'} />
  <PublishedChart table={CHAIN_ABLATION} />
{/if}

<style>
  h2 {
    margin-top: 0.75rem;
  }
</style>
