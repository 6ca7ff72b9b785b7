<script lang="ts">
  import { otherRule } from '../../../reports/question-rows';
  import type { QuestionRow, Report } from '../../../reports/types';
  import Callout from '../../components/Callout.svelte';
  import FactList from '../../components/FactList.svelte';
  import { replyFacts } from './reply-facts';

  const { row, report }: { row: QuestionRow; report: Report } = $props();
  const { answer, reading, otherReading } = $derived(row);
</script>

{#if !answer}
  <p class="muted">This question has not been asked yet.</p>
{:else if answer.kind === 'unfinished'}
  <p class="muted">This question has no answer yet. What it has paid for is saved.</p>
{:else if answer.kind === 'failed'}
  <Callout tone="warn" title="No reply, so not scored"><p>{answer.message}</p></Callout>
{:else if answer.participants}
  <div class="stack tight">
    <h3>Answers, one per participant</h3>
    <FactList
      facts={answer.participants.map((who, at) => [
        who,
        row.trialReadings[at]?.prediction ?? 'No answer',
      ])}
    />
  </div>
{:else if answer.replies.length > 1 && !answer.prompt && !answer.replies[0].usage}
  <div class="stack tight">
    <h3>Guesses, one per trial</h3>
    <pre>{answer.replies.map(({ text }) => text || 'none').join('   ')}</pre>
  </div>
{:else if answer.replies.length > 1}
  {#each answer.replies as { text }, at (at)}
    <div class="stack tight">
      <h3>Trial {at + 1}</h3>
      {#if text}<pre>{text}</pre>{:else}<p class="muted">The reply is empty.</p>{/if}
      <p class="hint">{row.trialReadings[at]?.explanation}</p>
    </div>
  {/each}
{:else}
  {const [reply] = $derived(answer.replies)}
  <div class="stack tight">
    <h3>Raw reply</h3>
    {#if reply.text}<pre>{reply.text}</pre>{:else}<p class="muted">The reply is empty.</p>{/if}
    {#each replyFacts(reply) as note, at (at)}
      <p class="hint">{note}</p>
    {/each}
  </div>
  <div class="stack tight">
    <h3>How it was read</h3>
    <p>{reading?.explanation}</p>
    {#if report.rules && otherReading && otherReading.correct !== reading?.correct}
      <p class="muted">Under the {otherRule(report.rule)} rule: {otherReading.explanation}</p>
    {/if}
  </div>
{/if}
