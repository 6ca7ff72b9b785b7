<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { pose } from '../../../methods/types';
  import AnswerInput from '../../components/AnswerInput.svelte';
  import Lazy from '../../components/Lazy.svelte';
  import { isAtHand } from '../../runs/run-videos';
  import RecordedReply from '../replay/RecordedReply.svelte';
  import RevealedAnswer from './RevealedAnswer.svelte';
  import type { Example } from './slide';
  import type { SlideState } from './slide-state.svelte';

  interface Props {
    example: Example;
    state: SlideState;
    heading?: Snippet;
    /** They come last, once the answer is shown. */
    children: Snippet;
  }

  const { example, state, heading, children }: Props = $props();
  const { question, saved } = $derived(example);
  const playable = $derived(isAtHand(state.own));
  let card: HTMLElement;

  /** The button that was pressed goes away, so the card takes the focus. */
  async function act(change: () => void): Promise<void> {
    change();
    await tick();
    card?.focus({ preventScroll: true });
  }
</script>

<section class="card stack snug breaks" aria-label="Question" tabindex="-1" bind:this={card}>
  {@render heading?.()}
  {#if !state.revealed}
    <AnswerInput
      question={pose(question)}
      keys={false}
      onanswer={(reply) => act(() => state.answer(reply))}
    />
  {/if}
  <div class="stack snug" aria-live="polite">
    {#if state.revealed}<RevealedAnswer {example} {state} />{/if}
    {#if saved && state.replyShown}<Lazy part={import('../replay/SavedReply.svelte')}>
        {#snippet children({ default: SavedReply })}<SavedReply
            {...saved}
            revealed={state.revealed}
          />{/snippet}
      </Lazy>{/if}
    {#if !saved && state.revealed}<RecordedReply {question} />{/if}
  </div>
  <div class="row">
    {#if playable && question.gap}
      <button class="small" onclick={() => state.playAround(question.gap!)}>Play the gap</button>
    {/if}
    {#if state.trace?.steps.length}
      <button class="small" onclick={() => state.go({ kind: 'trace', at: 0 })}>
        Step through PC-DCoT
      </button>
    {/if}
    {#if saved && !state.replyShown}
      <button class="small" onclick={() => act(() => state.go({ kind: 'reply' }))}>
        Show the model’s reply
      </button>
    {/if}
    <button class="small" onclick={() => state.toggleAnswer()}>
      {state.revealed ? 'Hide' : 'Reveal'} the answer
    </button>
    {#if playable}
      <button class="small" onclick={() => state.toggleModelView()}>What the model sees</button>
    {/if}
  </div>
  {#if state.revealed}{@render children()}{/if}
</section>

<style>
  /* It stays in the page, so that a screen reader hears what arrives in it. */
  [aria-live]:not(:has(*)) {
    margin-top: -0.75rem;
  }
</style>
