<script lang="ts">
  import { offlineCopy } from './offline-copy.svelte';
  import SafeReload from './SafeReload.svelte';

  let isPutOff = $state(false);
</script>

<!-- It floats, so that nothing moves under the pointer when it appears. -->
<aside aria-label="Updates" aria-live="polite">
  {#if offlineCopy.hasUpdate && !isPutOff}
    <div class="card row">
      <strong>A new version is ready.</strong>
      <SafeReload>Your work goes on. Reload when it has ended.</SafeReload>
      <button type="button" class="small" onclick={() => (isPutOff = true)}>Later</button>
    </div>
  {/if}
</aside>

<style>
  aside {
    position: fixed;
    z-index: 1;
    right: 0.9rem;
    bottom: 0.9rem;
    max-width: calc(100% - 1.8rem);
  }
  div {
    padding: 0.6rem 0.9rem;
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: 0 4px 18px rgb(0 0 0 / 16%);
  }
  /* The keyboard's focus stays clear of it. */
  :global(html):has(aside div) {
    scroll-padding-bottom: 10rem;
  }
  @media print {
    aside {
      display: none;
    }
  }
</style>
