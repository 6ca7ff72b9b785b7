<script lang="ts">
  import { clockTime } from '../../../base/clock-time';
  import type { PaperQuestion } from '../../../studies/paper';
  import FullQuestion from '../../components/FullQuestion.svelte';
  import { questionGist } from '../../components/question-gist';

  const { question }: { question: Pick<PaperQuestion, 'type' | 'text' | 'gap'> } = $props();
  const { type, text, gap } = $derived(question);
</script>

<h2 class="lines" tabindex="-1">
  {(type === 'cloze' ? questionGist(text) : text) || 'Read the question on the big screen.'}
</h2>
{#if type === 'cloze'}
  {#if gap}
    <p class="muted">
      The gap runs from {clockTime(gap.startSeconds)} to {clockTime(gap.endSeconds)}.
    </p>
  {/if}
  <FullQuestion {text} />
{/if}

<style>
  h2 {
    font-size: 1.2em;
    font-weight: 600;
    line-height: 1.35;
  }
</style>
