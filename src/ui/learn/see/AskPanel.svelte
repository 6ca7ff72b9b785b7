<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Lazy from '../../components/Lazy.svelte';
  import RecordedReply from '../replay/RecordedReply.svelte';
  import type AskForm from './AskForm.svelte';
  import { asking } from './asking.svelte';

  const props: ComponentProps<typeof AskForm> = $props();
</script>

<section class="card stack" aria-label="Ask a model">
  {#if props.marked}<RecordedReply question={props.question} />{/if}
  {#if asking.wanted}
    <Lazy part={import('./AskForm.svelte')}>
      {#snippet children({ default: Form })}<Form {...props} />{/snippet}
    </Lazy>
  {:else}
    <p>Would a model get it from this? Use your own key, or a small model that needs none.</p>
    <div><button class="primary" onclick={() => (asking.wanted = true)}>Ask a model…</button></div>
  {/if}
</section>

<style>
  section {
    gap: 0.75rem;
  }
</style>
