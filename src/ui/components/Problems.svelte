<script lang="ts">
  import type { Problem } from '../../pack/types';
  import LongList from './LongList.svelte';

  const { problems }: { problems: Problem[] } = $props();
  const errorsFirst = $derived(problems.toSorted((a, b) => a.severity.localeCompare(b.severity)));
</script>

<LongList items={errorsFirst} step={6}>
  {#snippet children({ severity, where, message })}
    <span class={['badge', severity === 'error' ? 'bad' : 'warn']}>
      {severity === 'error' ? 'Error' : 'Warning'}
    </span>
    <b>{where}</b>: {message}
  {/snippet}
</LongList>
