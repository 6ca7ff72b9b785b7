<script lang="ts">
  import { isClosed } from '../../../pack/question';
  import type { Distribution } from '../../../studies/distribution';

  interface Props {
    shown: Distribution;
    revealed?: boolean;
    /** Before a class, where a student's words appear only when the teacher chooses. */
    projected?: boolean;
  }

  const { shown, revealed = true, projected = false }: Props = $props();
  const MOST_TYPED = 6;
  const { answers, model } = $derived(shown);
  let openedId = $state<string>();
  const { id, options, type } = $derived(shown.people.question);
  const isHiding = $derived(projected && openedId !== id);
  // A typed key that nobody gave would give itself away by being listed.
  const bars = $derived(
    shown.bars.filter(
      (bar, at) =>
        bar.letter ||
        bar.isModelsPick ||
        (bar.isKey && revealed) ||
        (!isHiding && bar.people && at < MOST_TYPED),
    ),
  );
  const others = $derived(shown.bars.filter((bar) => bar.people && !bars.includes(bar)));
</script>

<ul class="plain-list stack snug">
  {#each bars as { letter, text, people, isKey, isModelsPick }, at (at)}
    <li class={['trailing', { key: revealed && isKey }]}>
      <span class="breaks">
        {#if letter}<b>{letter}</b>{/if}
        {text}
        {#if isModelsPick}<span class="badge accent">Model’s pick</span>{/if}
        {#if revealed && isKey}<span class="badge good">Answer key</span>{/if}
      </span>
      <!-- Many wordings are right, so "0 of 30" beside an open question's key would mislead. -->
      {#if people || isClosed(type)}
        <span><b>{people}</b> <span class="muted">of {answers}</span></span>
        <span class="gauge"><i style:width="{(100 * people) / (answers || 1)}%"></i></span>
      {/if}
    </li>
  {/each}
</ul>
{#if others.length && !isHiding}<p class="muted">Other answers, not shown: {others.length}.</p>{/if}
{#if projected && !options.length && (others.length || !isHiding)}
  <div>
    <button class="small" onclick={() => (openedId = isHiding ? id : undefined)}>
      {isHiding ? 'Show what they typed' : 'Hide what they typed'}
    </button>
  </div>
{/if}
{#if model && model.status !== 'answered'}
  <p class="muted">The model gave no usable answer.</p>
{/if}

<style>
  li {
    --gauge-colour: var(--control-line);
    align-items: end;
    row-gap: 0.2em;
  }
  .breaks b {
    margin-right: 0.3em;
  }
  .badge {
    font-size: max(0.7em, 0.75rem);
  }
  .key {
    --gauge-colour: var(--good);
  }
  .key .breaks {
    color: var(--good);
    font-weight: 600;
  }
</style>
