<script lang="ts">
  import { diagnosisId, diagnosisProblem } from '../../../evaluation/experiments/diagnosis';
  import type { Report } from '../../../reports/types';
  import Lazy from '../../components/Lazy.svelte';
  import { experimentStore } from '../../experiments/stored-experiments';
  import { packLibrary } from '../../packs/pack-library.svelte';
  import { href } from '../../router.svelte';
  import type { FoundVideo } from '../run-videos';
  import TrustServer from './TrustServer.svelte';

  const { report, videos }: { report: Report; videos: Map<string, FoundVideo> } = $props();
  const id = $derived(diagnosisId(report.run));
  // A run from a file knows its pack only by its videos.
  const pack = $derived(packLibrary.find(report.run.pack.id) ?? [...videos.values()][0]?.open);
  let isOpen = $state(false);
</script>

{#if !report.counts.pending && !diagnosisProblem(report)}
  {#await experimentStore.get(id) then earlier}
    <section class="card stack" aria-label="Why did it fail?">
      <div class="row spread">
        <p class="muted grow">
          Was the model not shown the clue? Or did it not find it, not see it, or not reason from
          it? Asking again with more and more help gives each one’s share of the errors.
        </p>
        {#if earlier}
          <a class="button" href={href(['experiments', id])}>See why it failed</a>
        {:else}
          <button type="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
            Why did it fail?
          </button>
        {/if}
      </div>
      {#if isOpen && pack}
        <Lazy part={import('../../experiments/DiagnosisForm.svelte')}>
          {#snippet children({ default: DiagnosisForm })}
            <TrustServer runs={[report.run]} noun="run">
              <DiagnosisForm {report} {pack} />
            </TrustServer>
          {/snippet}
        </Lazy>
      {:else if isOpen}
        <p>This needs the run’s pack. <a href="#/packs">Add it again</a>, then come back.</p>
      {/if}
    </section>
  {/await}
{/if}
