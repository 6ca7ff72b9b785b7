<script lang="ts">
  import Callout from '../components/Callout.svelte';
  import { fullStorage } from './full-storage.svelte';

  const held = $derived(fullStorage.shortage?.heldReplies ?? 0);
</script>

<svelte:window onbeforeunload={(event) => held && event.preventDefault()} />

{#if fullStorage.shortage}
  <div>
    <Callout tone="bad" title="The browser's storage is full">
      <p>
        Nothing more is sent or paid for. <a href="#/settings">Free some space in Settings</a> or on the
        disk, and work that is waiting goes on by itself.
      </p>
      {#if held}
        <p>
          Keep this tab open: it holds {held === 1 ? '1 reply' : `${held} replies`} that could not be
          stored yet.
        </p>
      {/if}
    </Callout>
  </div>
{/if}

<style>
  div {
    margin-block-end: 1.5rem;
  }
</style>
