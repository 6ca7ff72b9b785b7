<script lang="ts">
  import type { LiveRun } from './live-run.svelte';

  const { live }: { live: LiveRun } = $props();
</script>

{#if live.worker !== 'none'}
  <span class="badge accent">Running</span>
{:else if live.report.complete}
  <span class="badge good">Complete</span>
{:else}
  <span class="badge warn">Incomplete</span>
{/if}

<style>
  span {
    vertical-align: middle;
  }
</style>
