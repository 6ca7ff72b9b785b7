<script lang="ts">
  import type { Snippet } from 'svelte';
  import { capitalised, countOf, inWords } from '../../../base/wording';
  import { formatValue } from '../../../reports/format';
  import type { Report } from '../../../reports/types';
  import { metricLabel } from '../../../scoring/metrics/list';
  import type { Metric } from '../../../scoring/metrics/metric';

  interface Props {
    report: Report;
    metric: Metric;
    children: Snippet;
  }

  const { report, metric, children }: Props = $props();
  const { title, about, labels } = $derived(metric);
  const summaries = $derived(report.metrics.filter((summary) => summary.metric in labels));
  const [first] = $derived(summaries);
  const computedWith = $derived.by(() => {
    const { model, layer, precision, judge } = first?.method ?? {};
    if (model) return `With ${model}, layer ${layer}, ${precision}.`;
    return judge ? `Model-judged by ${judge}.` : '';
  });
  let opened = $state(false);

  const asWords = (name: string): string => capitalised(inWords(name, ' '));
</script>

<details ontoggle={({ currentTarget }) => (opened ||= currentTarget.open)}>
  <summary>
    {title}
    {#if !first}
      <span class="badge">Not added</span>
    {:else if first.error || first.unscoredIds.length}
      <span class="badge warn">{countOf(first.unscoredIds.length, 'answer')} unscored</span>
    {:else}
      <span class="badge good">Scored</span>
    {/if}
    <span class="hint">{about} {computedWith}</span>
  </summary>
  {#if opened}
    <div class="stack">
      {#if first}
        <dl class="facts">
          {#each summaries as { metric, figure } (metric)}
            <dt>{metricLabel(metric)}</dt>
            <dd><b>{formatValue(figure)}</b></dd>
          {/each}
          {#each Object.entries(first.method) as [name, value] (name)}
            <dt>{asWords(name)}</dt>
            <dd>{value}</dd>
          {/each}
        </dl>
        {#if first.error}<p>{first.error}</p>{/if}
      {/if}
      {@render children()}
    </div>
  {/if}
</details>

<style>
  summary span {
    margin-left: 0.35rem;
  }
  @media (max-width: 44rem) {
    summary .hint {
      display: block;
      margin-left: 0;
    }
  }
</style>
