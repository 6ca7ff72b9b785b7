<script lang="ts">
  import { optionLetter } from '../../pack/question';
  import type { Question } from '../../pack/types';
  import { STATUS_LABELS } from '../../reports/format';
  import type { Reading } from '../../scoring/types';

  interface Props {
    /** The model, and when or with what it was asked. */
    source: string;
    question: Question;
    text: string;
    reading: Reading;
    /** Whether to say if it is right, which would give the answer away. */
    marked: boolean;
  }

  const { source, question, text, reading, marked }: Props = $props();
  const said = $derived.by(() => {
    const letters = reading.prediction?.split(';') ?? [];
    const picked = question.options.flatMap((option, at) =>
      letters.includes(optionLetter(at)) ? `${optionLetter(at)}. ${option}` : [],
    );
    return picked.join('; ') || reading.prediction;
  });
</script>

<div class="stack boxed">
  <p class="hint">{source}</p>
  <p>
    {#if reading.status !== 'answered'}
      <span class="badge warn">{STATUS_LABELS[reading.status]}</span> It gave no answer that can be read.
    {:else if marked && reading.correct !== null}
      <span class={['badge', reading.correct ? 'good' : 'bad']}>
        {reading.correct ? 'Right' : 'Wrong'}
      </span>
    {/if}
    <b>{said}</b>
  </p>
  {#if text}
    <details>
      <summary class="hint">Its whole reply</summary>
      <pre>{text}</pre>
    </details>
  {/if}
</div>

<style>
  .boxed {
    gap: 0.15rem;
  }
</style>
