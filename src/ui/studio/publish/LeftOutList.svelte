<script lang="ts">
  import type { LeftOut } from '../../../authoring/publish/edition';
  import { groupBy } from '../../../pack/group-by';
  import { countOf } from '../../../reports/format';

  const { leftOut }: { leftOut: LeftOut[] } = $props();
</script>

{#each groupBy(leftOut, ({ reason }) => reason) as [reason, { length }] (reason)}
  <p class="hint">{countOf(length, 'question')} left out: {reason}</p>
{/each}
