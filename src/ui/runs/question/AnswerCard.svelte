<script lang="ts">
  import type { QuestionRow, Report } from '../../../reports/types';
  import EvidenceLinks from '../../components/EvidenceLinks.svelte';
  import FullQuestion from '../../components/FullQuestion.svelte';
  import Options from '../../components/Options.svelte';
  import { questionGist } from '../../components/question-gist';
  import { questionKind } from '../../components/question-kind';
  import { questionsHref } from '../selections';
  import ReplyView from './ReplyView.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    report: Report;
    row: QuestionRow;
    /** Across the page, with the reply beside the question. */
    wide?: boolean;
    onseek(seconds: number): void;
  }

  const { report, row, wide = false, onseek }: Props = $props();
  const { question, reading } = $derived(row);
</script>

<section class={['card', wide ? 'beside-video' : 'stack']} aria-label="Question and answer">
  <div class="stack">
    <div class="stack tight">
      <p class="hint"><Verdict {row} /> {questionKind(question)} · {question.id}</p>
      <h2>{questionGist(question.text)}</h2>
      <FullQuestion text={question.text} />
    </div>
    <Options
      {question}
      chosen={row.trialReadings.length === 1 ? reading?.prediction?.split(';') : []}
    />
    {#if question.tags.explanation}<p>{question.tags.explanation}</p>{/if}
    <EvidenceLinks {question} {onseek} />
    {#if row.evidenceSeen === false && report.run.settings.inputs.length}
      <p class="hint">What was sent does not cover this evidence.</p>
    {/if}
    {#if question.twin && report.run.questions.some(({ id }) => id === question.twin)}
      <p><a href={questionsHref(report.run.id, undefined, question.twin)}>See its twin</a></p>
    {/if}
  </div>
  <div class="stack"><ReplyView {row} {report} /></div>
</section>
