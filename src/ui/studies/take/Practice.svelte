<script lang="ts">
  import AnswerInput from '../../components/AnswerInput.svelte';
  import Callout from '../../components/Callout.svelte';

  const { ondone }: { ondone: () => void } = $props();
  /** It is about no video, so it gives nothing away. */
  const QUESTION = {
    id: 'practice',
    type: 'choice' as const,
    options: ['It is about to rain', 'She is hungry', 'It is her birthday'],
  };
  let answered = $state(false);
</script>

<div class="card stack">
  <h1 tabindex="-1">A practice question</h1>
  <p class="muted">Click or tap an option, or press its letter. This one does not count.</p>
  <h2>A woman looks up at dark clouds and goes back for her umbrella. What does she think?</h2>
  {#if answered}
    <Callout tone="good">
      <p>
        That is all there is to it. Some questions let you choose several options, and some ask you
        to type. If you are not sure, give your best guess.
      </p>
    </Callout>
    <div><button class="primary" onclick={ondone} {@attach (b) => b.focus()}>Begin</button></div>
  {:else}
    <AnswerInput question={QUESTION} onanswer={() => (answered = true)} />
  {/if}
</div>
