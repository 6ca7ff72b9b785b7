<script lang="ts">
  import { countOf, formatCost } from '../../reports/format';
  import ErrorNote from '../components/ErrorNote.svelte';
  import AskingProgress from '../runs/AskingProgress.svelte';
  import ContinuePanel from './ContinuePanel.svelte';
  import type { LiveExperiment } from './live-experiment.svelte';

  const { live }: { live: LiveExperiment } = $props();
  const reports = $derived(live.conditions.map(({ open }) => open.live.report));
  const count = (status: 'total' | 'pending' | 'failed' | 'truncated'): number =>
    reports.reduce((sum, { counts }) => sum + counts[status], 0);
  const done = $derived(count('total') - count('pending') - count('failed'));
  const { maxCostUsd } = $derived(live);
  const spending = $derived(
    live.cost.unknown && !live.cost.known
      ? 'cost unknown'
      : `${formatCost(live.cost)} spent${maxCostUsd === null ? '' : ` of $${maxCostUsd}`}`,
  );
  const label = $derived(
    [
      `${done.toLocaleString('en')} of ${countOf(count('total'), 'answer')}`,
      count('failed') && `${count('failed')} failed`,
      spending,
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<ErrorNote message={live.task.error} />
{#if live.task.busy || live.isElsewhere}
  <AskingProgress
    noun="experiment"
    {label}
    fraction={done / count('total')}
    asker={live}
    isElsewhere={live.isElsewhere}
  />
{:else if count('pending') + count('failed') + count('truncated')}
  <ContinuePanel {live} {reports} />
{/if}
