<script lang="ts">
  import { countOf, formatCost } from '../../reports/format';
  import ErrorNote from '../components/ErrorNote.svelte';
  import Progress from '../components/Progress.svelte';
  import IndexProgress from '../search/IndexProgress.svelte';
  import type { OpenRun } from './open-run';
  import TrustServer from './report/TrustServer.svelte';
  import ResumePanel from './ResumePanel.svelte';
  import type { FoundVideo } from './run-videos';

  const { open, videos }: { open: OpenRun; videos: Map<string, FoundVideo> } = $props();
  const { live, asker } = $derived(open);
  const { counts, coverage, spending, run } = $derived(live.report);
  const { respondent } = $derived(run.settings);
  const progress = $derived(
    [
      `${coverage.scored.toLocaleString('en')} of ${countOf(counts.total, 'question')} answered`,
      counts.failed && `${counts.failed} failed`,
      spending.answers.known && formatCost(spending.answers),
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<ErrorNote message={asker.task.error} />
{#if asker.task.busy || live.worker === 'another tab'}
  <section class="card stack" aria-label="Progress">
    <Progress label={progress} fraction={coverage.scored / counts.total} />
    {#if asker.search.working}<IndexProgress retrieval={asker.search.working} />{/if}
    <div class="row spread">
      <p class="muted" role="status">
        {#if live.worker === 'another tab'}
          This run is going on in another tab. Pause it there, or close that tab.
        {:else if asker.pausing}
          Pausing. The requests under way finish first, so that none is wasted.
        {:else}
          {asker.waiting ??
            'Each reply is saved as it arrives. The run goes on if you switch tabs.'}
        {/if}
      </p>
      {#if asker.task.busy}
        <div class="row">
          <button type="button" disabled={asker.pausing} onclick={() => asker.pause()}>
            Pause
          </button>
          <button
            type="button"
            title="Cuts off the requests under way, which may still be billed"
            onclick={() => asker.task.cancel()}
          >
            Cancel
          </button>
        </div>
      {/if}
    </div>
  </section>
{:else if respondent.kind === 'model' && counts.pending + counts.failed + counts.truncated > 0}
  <TrustServer {run}><ResumePanel {open} {videos} model={respondent.settings} /></TrustServer>
{/if}
