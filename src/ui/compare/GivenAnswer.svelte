<script lang="ts">
  import { measureLabel } from '../../reports/comparison/conclusion';
  import { answerInWords } from '../../reports/comparison/disagreements';
  import { scaleOf, type Measure } from '../../reports/comparison/pair-questions';
  import type { Contender } from '../../reports/comparison/types';
  import { formatValue } from '../../reports/format';
  import type { QuestionRow } from '../../reports/types';
  import Verdict from '../runs/question/Verdict.svelte';
  import { questionsHref } from '../runs/selections';

  interface Props {
    contender: Contender;
    row: QuestionRow;
    score: number;
    measure: Measure;
  }

  const { contender, row, score, measure }: Props = $props();
  const { question, reading, reply, answer, trialReadings } = $derived(row);
  const which = $derived(
    answer?.kind === 'reply' && answer.participants ? 'Commonest answer:' : 'First trial:',
  );
</script>

<div class="stack tight boxed">
  <div class="row spread">
    <a href={questionsHref(contender.report.run.id, undefined, question.id)}>{contender.name}</a>
    {#if measure === 'accuracy'}
      <Verdict {row} />
    {:else}
      <span class="badge accent">
        {measureLabel(measure)}
        {formatValue({ value: score, scale: scaleOf(measure) })}
      </span>
    {/if}
  </div>
  <p>
    {#if trialReadings.length > 1 && row.credit !== null}<span class="muted">{which}</span>{/if}
    {reading?.prediction ? answerInWords(row, reading.prediction) : reading?.explanation}
  </p>
  {#if reply?.text && reply.text.trim() !== reading?.prediction}
    <details>
      <summary class="hint">Raw reply</summary>
      <pre>{reply.text}</pre>
    </details>
  {/if}
</div>

<style>
  a {
    font-size: 0.8125rem;
  }
</style>
