<script lang="ts">
  import { countOf } from '../../base/wording';
  import { experimentCost } from '../../evaluation/experiments/joint-cost';
  import Callout from '../components/Callout.svelte';
  import PageHead from '../components/PageHead.svelte';
  import { dateAndTime } from '../wording';
  import ConditionRuns from './ConditionRuns.svelte';
  import ExperimentResults from './ExperimentResults.svelte';
  import type { OpenCondition } from './live-experiment.svelte';
  import Overrun from './Overrun.svelte';

  const { conditions }: { conditions: OpenCondition[] } = $props();
  const runs = $derived(conditions.map(({ open }) => open.live));
  const { experiment, pack, questions, settings, createdAtMs } = $derived(runs[0]!.run);
  const planned = $derived(experiment!.conditions ?? conditions.length);
  const results = $derived(runs.map((live) => live.results));
  const ownCost = $derived(experimentCost(results, { createdAtMs, setAsideUsd: 0 }));
</script>

<div class="stack loose">
  <PageHead title={experiment!.title}>
    {pack.title} · {countOf(questions.length, 'question')} · {countOf(planned, 'condition')} ·
    {dateAndTime(createdAtMs)} · Opened from files
  </PageHead>
  {#if conditions.length < planned}
    <Callout tone="warn">
      <p>
        This browser has {conditions.length} of its {planned} conditions, and the tables and the spending
        cover only those. <a href="#/runs">Open the others’ run files</a>.
      </p>
    </Callout>
  {/if}
  {#if runs.some(({ report }) => !report.complete)}
    <Callout>
      <p>It is unfinished. Resume it where it began, then open its results again.</p>
    </Callout>
  {/if}
  <Overrun cost={ownCost} maxCostUsd={settings.maxCostUsd} />
  <ExperimentResults {conditions} />
  <ConditionRuns
    {conditions}
    cost={experimentCost(results)}
    costHint="A reply that conditions share counts once."
    maxCostUsd={settings.maxCostUsd}
  />
</div>
