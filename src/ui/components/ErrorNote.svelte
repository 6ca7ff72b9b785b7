<script lang="ts">
  import Callout from './Callout.svelte';

  const { message }: { message: string | undefined } = $props();
</script>

{#if message}<Callout tone="bad"><p>{message}</p></Callout>{/if}
