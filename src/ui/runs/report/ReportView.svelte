<script lang="ts">
  import { isClosed } from '../../../pack/question';
  import ErrorAnalysis from '../metrics/ErrorAnalysis.svelte';
  import MetricsPanel from '../metrics/MetricsPanel.svelte';
  import type { OpenRun } from '../open-run';
  import type { FoundVideo } from '../run-videos';
  import FigureTable from './FigureTable.svelte';
  import Headline from './Headline.svelte';
  import Notices from './Notices.svelte';
  import RunDetails from './RunDetails.svelte';

  const { open, videos }: { open: OpenRun; videos: Map<string, FoundVideo> } = $props();
  const { report } = $derived(open.live);
  const hasTextAnswers = $derived(
    report.run.settings.respondent.kind !== 'baseline' &&
      report.rows.some(({ question, status }) => !isClosed(question.type) && status === 'answered'),
  );
</script>

<Headline {report} />
<Notices {report} />
<div class="tables">
  {#each report.tables as table (table.id)}
    <section class={['card', { wide: table.columns.length > 3 }]}>
      <FigureTable {table} runId={report.run.id} />
    </section>
  {/each}
</div>
{#if hasTextAnswers}
  <MetricsPanel {open} {videos} />
  {#if report.errorAnalysis}<ErrorAnalysis {open} analysis={report.errorAnalysis} />{/if}
{/if}
<RunDetails {open} />

<style>
  .tables {
    display: flex;
    flex-wrap: wrap;
    gap: 1.5rem;
  }
  section {
    flex: 1 1 28rem;
    min-width: 0;
  }
  .wide {
    flex-basis: 100%;
  }
</style>
