<script lang="ts">
  import { RECORDED_MODEL } from '../../../lessons/recordings';
  import type { Stop } from '../../../lessons/walk-through';
  import { ANSWER } from '../../../methods/trace';
  import type { Question } from '../../../pack/types';
  import { readReply } from '../../../scoring/read-reply';
  import Options from '../../components/Options.svelte';
  import ModelReply from '../ModelReply.svelte';
  import RecordedReply from '../replay/RecordedReply.svelte';

  const { stop, question }: { stop: Stop; question: Question } = $props();
  const { notes, reply } = $derived(stop);
  const isAnswer = $derived(stop.step?.kind === ANSWER);
</script>

<div class="stack tight boxed example">
  <p class="hint">A worked example, written for this lesson. It is not a reply from a run.</p>
  <dl>
    {#each notes as { heading, text }, at (at)}
      <dt>{heading}</dt>
      <dd class="lines">{text}</dd>
    {/each}
  </dl>
  {#if isAnswer}<Options {question} />{/if}
</div>
{#if reply && isAnswer}
  <ModelReply
    source="{RECORDED_MODEL}, recorded with its own notes from these steps"
    {question}
    text={reply.text}
    reading={readReply(question, reply, 'standard')}
    marked
  />
  <RecordedReply {question} />
{:else if reply}
  <div class="stack tight boxed">
    <p class="hint">
      What {RECORDED_MODEL}, a small open model, really wrote
      {stop.step!.kind === 'merge' ? 'from its own notes' : 'about these frames'}
    </p>
    <p class="said">{reply.text}{reply.finish === 'truncated' ? '… (cut off)' : ''}</p>
  </div>
{/if}

<style>
  .example {
    border-left: 3px solid var(--accent);
  }
  dt {
    font-weight: 600;
  }
  dd + dt {
    margin-top: 0.4rem;
  }
  .said {
    font-size: 0.875rem;
  }
</style>
