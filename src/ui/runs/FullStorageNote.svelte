<script lang="ts">
  import { countOf } from '../../base/wording';
  import Callout from '../components/Callout.svelte';
  import { storageState } from '../storage-state.svelte';

  const held = $derived(storageState.shortage?.heldReplies ?? 0);
</script>

<svelte:window onbeforeunload={(event) => held && event.preventDefault()} />

{#if storageState.shortage}
  <div style:margin-bottom="1.5rem">
    <Callout tone="bad" title="The browser's storage is full">
      <p>
        Nothing more is sent or paid for. <a href="#/settings">Free some space in Settings</a> or on the
        disk, and work that is waiting goes on by itself.
      </p>
      {#if held}
        <p>
          Keep this tab open: it holds {countOf(held, 'reply', 'replies')} that could not be stored yet.
        </p>
      {/if}
    </Callout>
  </div>
{/if}
