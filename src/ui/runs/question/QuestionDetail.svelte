<script lang="ts">
  import { isClosed } from '../../../pack/question';
  import type { QuestionRow } from '../../../reports/types';
  import EvidenceLinks from '../../components/EvidenceLinks.svelte';
  import FullQuestion from '../../components/FullQuestion.svelte';
  import Options from '../../components/Options.svelte';
  import { questionGist } from '../../components/question-gist';
  import { questionKind } from '../../components/question-kind';
  import type { LiveRun } from '../live-run.svelte';
  import AnswerScores from '../metrics/AnswerScores.svelte';
  import type { FoundVideo } from '../run-videos';
  import ReplyView from './ReplyView.svelte';
  import SentFrames from './SentFrames.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    live: LiveRun;
    row: QuestionRow;
    found: FoundVideo | undefined;
  }

  const { live, row, found }: Props = $props();
  const { question, reading, answer } = $derived(row);
  const videoId = $derived(question.video);
  let seconds = $state(0);

  $effect.pre(() => {
    if (videoId) seconds = 0;
  });
</script>

<div class="beside-video">
  <div class="stack viewer">
    <SentFrames run={live.run} {row} {found} bind:seconds />
  </div>
  <section class="card stack" aria-label="Question and answer">
    <div class="stack tight">
      <p class="hint"><Verdict {row} /> {questionKind(question)} · {question.id}</p>
      <h2>{questionGist(question.text)}</h2>
      <FullQuestion text={question.text} />
    </div>
    <Options
      {question}
      chosen={row.trialReadings.length === 1 ? reading?.prediction?.split(';') : []}
    />
    <EvidenceLinks {question} onseek={(time) => (seconds = time)} />
    <ReplyView {row} rule={live.report.rule} showsOtherRule={live.report.rules !== null} />
  </section>
</div>
{#if !isClosed(question.type) && question.answer.kind === 'text' && reading?.status === 'answered' && reading.prediction}
  {#key question.id}
    <AnswerScores {live} {row} candidate={reading.prediction} reference={question.answer.text} />
  {/key}
{/if}
{#if answer?.kind === 'reply' && answer.prompt}
  <section class="card stack tight">
    <h3>Prompt</h3>
    <pre>{answer.prompt}</pre>
  </section>
{/if}

<style>
  @media (max-width: 59.99rem) {
    .viewer {
      order: 1;
    }
  }
</style>
