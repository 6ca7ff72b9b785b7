<script lang="ts" module>
  // Nothing that talks to a model is loaded until someone wants to ask one. Then it stays open.
  let isWanted = $state(false);
</script>

<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Lazy from '../../components/Lazy.svelte';
  import RecordedReply from '../replay/RecordedReply.svelte';
  import type AskForm from './AskForm.svelte';

  const props: ComponentProps<typeof AskForm> = $props();
</script>

<section class="card stack snug" aria-label="Ask a model">
  {#if props.marked}<RecordedReply question={props.question} />{/if}
  {#if isWanted}
    <Lazy part={import('./AskForm.svelte')}>
      {#snippet children({ default: Form })}<Form {...props} />{/snippet}
    </Lazy>
  {:else}
    <p>Would a model get it from this? Use your own key, or a small model that needs none.</p>
    <div><button class="primary" onclick={() => (isWanted = true)}>Ask a model…</button></div>
  {/if}
</section>
