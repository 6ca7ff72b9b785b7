<script lang="ts">
  import type { LiveRun } from './live-run.svelte';

  const { worker = 'none', complete }: { worker?: LiveRun['worker']; complete: boolean } = $props();
</script>

{#if worker !== 'none'}
  <span class="badge accent">Running</span>
{:else if complete}
  <span class="badge good">Complete</span>
{:else}
  <span class="badge warn">Incomplete</span>
{/if}
