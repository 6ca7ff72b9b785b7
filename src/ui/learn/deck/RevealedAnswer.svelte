<script lang="ts">
  import { spanLabel } from '../../../lessons/frame-coverage';
  import { readGiven } from '../../../lessons/tally';
  import { episodeName } from '../../../lessons/video-name';
  import Options from '../../components/Options.svelte';
  import { isSameVideo, type Example } from './slide';
  import type { SlideState } from './slide-state.svelte';

  const { example, state }: { example: Example; state: SlideState } = $props();
  const { question, note } = $derived(example);
  const reading = $derived(state.given ? readGiven(question, state.given) : undefined);
  const typed = $derived(question.options.length ? undefined : reading?.prediction);
</script>

{#if reading}
  <p>
    {#if reading.correct !== null}
      <strong class={reading.correct ? 'good' : 'bad'}>
        {reading.correct ? 'Right.' : 'Not this time.'}
      </strong>
    {/if}
    {#if typed}You said “{typed}”.{/if}
    {#if reading.correct === null}Many wordings are right, so compare it with the reference.{/if}
  </p>
{/if}
<Options {question} chosen={reading?.prediction?.split(';')} />
{#if question.tags.explanation}<p>{question.tags.explanation}</p>{/if}
{#if note}<p class="quoted">{note}</p>{/if}
{#if state.evidence.length}
  <div class="row">
    {#each state.evidence as { span, found }, at (at)}
      <button class="small accent" onclick={() => state.go({ kind: 'evidence', at })}>
        Evidence {spanLabel(span)}
        {isSameVideo(found, state.own) ? '' : `in ${episodeName(found.open.pack, found.video)}`}
      </button>
    {/each}
  </div>
{/if}

<style>
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
</style>
