<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The children stand in for the button while a reload would end work in this tab. */
  const { children }: { children: Snippet } = $props();

  /** Whatever must not be interrupted objects to leaving the page. */
  const wouldInterrupt = (): boolean =>
    !dispatchEvent(new Event('beforeunload', { cancelable: true }));

  let isBusy = $state(wouldInterrupt());

  $effect(() => {
    const timer = setInterval(() => (isBusy = wouldInterrupt()), 1000);
    return () => clearInterval(timer);
  });

  function reload(): void {
    isBusy = wouldInterrupt();
    if (!isBusy) location.reload();
  }
</script>

{#if isBusy}
  <span>{@render children()}</span>
{:else}
  <button type="button" class="small" onclick={reload}>Reload</button>
{/if}
