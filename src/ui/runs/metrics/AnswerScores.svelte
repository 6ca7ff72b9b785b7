<script lang="ts">
  import { splittingFor } from '../../../evaluation/add-metrics';
  import type { QuestionRow } from '../../../reports/types';
  import { metricLabel, metricNames, metricOf } from '../../../scoring/metrics/list';
  import { repliesOf } from '../../wording';
  import type { LiveRun } from '../live-run.svelte';
  import ErrorLabeller from './ErrorLabeller.svelte';
  import SimilarityMap from './SimilarityMap.svelte';
  import WordMatches from './WordMatches.svelte';

  interface Props {
    live: LiveRun;
    row: QuestionRow;
    candidate: string;
    reference: string;
  }

  const { live, row, candidate, reference }: Props = $props();
  const { scores, metricValues } = $derived(row);
  const bertMethod = $derived(live.report.metrics.find((m) => m.metric === 'bertscore')?.method);
  const selected = $derived(live.report.errorAnalysis?.selectedIds.includes(row.question.id));
  const outOf100 = (value: number): string => (value * 100).toFixed(1);
</script>

<section class="card stack loose" aria-label="Text scores">
  <dl class="row">
    {#each metricNames().filter((metric) => scores[metric] !== undefined) as metric (metric)}
      {const { precision, recall } = $derived(metricValues[metric]?.parts ?? {})}
      {const { rating } = $derived(metricOf(metric))}
      <div>
        <dt class="hint">{metricLabel(metric)}</dt>
        <dd><b>{rating ? `${scores[metric]} of ${rating.most}` : outOf100(scores[metric]!)}</b></dd>
        {#if precision !== undefined && recall !== undefined}
          <dd class="hint">P {outOf100(precision)} · R {outOf100(recall)}</dd>
        {/if}
      </div>
    {/each}
  </dl>
  {#if row.trialReadings.length > 1}
    <p class="hint">
      These are means over {repliesOf(live.run.settings.respondent, row.trialReadings.length)}. What
      follows is about the first.
    </p>
  {/if}
  {#if selected}<ErrorLabeller {live} {row} {candidate} />{/if}
  {#each metricNames('judge') as metric (metric)}
    {const comment = $derived(metricValues[metric]?.comment)}
    {#if comment}
      <div class="stack tight">
        <h3>The {metricOf(metric).title.toLowerCase()}'s reply</h3>
        <pre>{comment}</pre>
      </div>
    {/if}
  {/each}
  <WordMatches {candidate} {reference} splitting={splittingFor(live.run)} />
  {#if bertMethod}
    <SimilarityMap {candidate} {reference} method={bertMethod} />
  {:else}
    <p class="hint">Add BERTScore in the report to see the token similarity map.</p>
  {/if}
</section>

<style>
  dl {
    align-items: start;
    gap: 1rem 2.5rem;
  }
  b {
    font-size: 1.35rem;
  }
</style>
