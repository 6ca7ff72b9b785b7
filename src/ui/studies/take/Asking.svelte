<script lang="ts">
  import { CLOZE_MASK } from '../../../pack/cloze';
  import type { PaperQuestion } from '../../../studies/paper';
  import type { Draft, Given } from '../../../studies/reply-text';
  import AnswerInput from '../../components/AnswerInput.svelte';
  import QuestionText from '../stage/QuestionText.svelte';

  interface Props {
    question: PaperQuestion;
    keys: boolean;
    begun?: Draft;
    onanswer: (given: Given) => void;
    ondraft?: (draft: Draft) => void;
  }

  const { question, keys, begun, onanswer, ondraft }: Props = $props();
  const { type, text, options, toRate } = $derived(question);
</script>

<QuestionText question={toRate && text.includes(CLOZE_MASK) ? { type: 'cloze', text } : question} />
{#if toRate}
  <dl class="stack tight">
    <dt class="hint">Reference</dt>
    <dd>{toRate.reference}</dd>
    <dt class="hint">Answer to rate</dt>
    <dd class="inset lines">{toRate.answer}</dd>
  </dl>
  <p class="hint">How correct is it, how consistent with the video, how faithful to the message?</p>
{/if}
<AnswerInput
  question={{ id: 'asked', type, options }}
  {keys}
  {begun}
  {ondraft}
  numbered={Boolean(toRate)}
  onanswer={(_, given) => onanswer(given)}
/>

<style>
  .inset {
    background: var(--accent-wash);
  }
</style>
