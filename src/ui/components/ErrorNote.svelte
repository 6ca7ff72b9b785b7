<script lang="ts">
  import Callout from './Callout.svelte';

  const { message, onretry }: { message: string | undefined; onretry?: () => void } = $props();
</script>

{#if message}
  <Callout tone="bad">
    <p>{message}</p>
    {#if onretry}<div><button type="button" onclick={onretry}>Try again</button></div>{/if}
  </Callout>
{/if}
