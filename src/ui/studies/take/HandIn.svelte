<script lang="ts">
  import { untrack } from 'svelte';
  import { countOf } from '../../../base/wording';
  import { isRating } from '../../../studies/paper';
  import { HERE, type Sitting } from '../../../studies/sitting';
  import Callout from '../../components/Callout.svelte';
  import Delivering from './Delivering.svelte';
  import { Delivery } from './delivery.svelte';
  import type { LiveSitting } from './live-sitting.svelte';
  import ReturnCode from './ReturnCode.svelte';

  const { live, sitting }: { live: LiveSitting; sitting: Sitting } = $props();
  const { participant, answers, finished, entry, prolific } = $derived(sitting);
  const rates = $derived(isRating(live.venue.paper));
  const { handIn } = untrack(() => live.venue);
  const delivery = untrack(() => handIn && new Delivery(live, sitting, handIn.experimentId));
  const isCollected = $derived(delivery?.hasArrived ?? (entry === HERE && !live.unsaved));
  let asksFirst = $state(false);
</script>

<div class="card stack">
  <h1 tabindex="-1">{finished ? 'Thank you' : 'You stopped early'}</h1>
  <p>
    You gave {countOf(answers.length, rates ? 'rating' : 'answer')} as <b>{participant}</b>. Keep
    that name: with it, the organiser can remove you from the study.
  </p>
  {#if delivery}
    <Delivering {delivery} {sitting} completionCode={handIn?.completionCode} />
  {:else if isCollected}
    <p>Everything is saved on the organiser’s computer.</p>
  {:else}
    <p><strong>One step is left:</strong> send the organiser this code, or the file.</p>
    <ReturnCode {sitting} />
  {/if}
</div>
{#if asksFirst}
  <Callout tone="warn" title="Have you sent your code?">
    <p>Your answers count only once the organiser has it, and this page will not show it again.</p>
    <div class="row">
      <button onclick={() => (asksFirst = false)} {@attach (button) => button.focus()}>
        Not yet
      </button>
      <button onclick={live.putAway}>Yes, clear the screen</button>
    </div>
  </Callout>
{:else}
  <div class="row">
    {#if !finished}<button onclick={live.goToTest}>Go on after all</button>{/if}
    {#if !prolific}
      <button
        class={{ primary: isCollected && !delivery }}
        onclick={() => (isCollected ? live.putAway() : (asksFirst = true))}
      >
        Next {rates ? 'rater' : 'participant'}
      </button>
      <span class="hint">This clears the screen for someone else.</span>
    {/if}
  </div>
{/if}
