<script lang="ts">
  import { untrack } from 'svelte';
  import { countOf } from '../../base/wording';
  import { settingsAsSent } from '../../evaluation/as-sent';
  import { respondentLabel } from '../../evaluation/describe-settings';
  import Callout from '../components/Callout.svelte';
  import OpenOrigin from '../packs/OpenOrigin.svelte';
  import { packLibrary } from '../packs/pack-library.svelte';
  import { href, router } from '../router.svelte';
  import SaveRunPrompt from '../storage/SaveRunPrompt.svelte';
  import { dateAndTime } from '../wording';
  import AskingControls from './AskingControls.svelte';
  import type { OpenRun } from './open-run';
  import OutdatedNote from './OutdatedNote.svelte';
  import QuestionBrowser from './question/QuestionBrowser.svelte';
  import ExportButtons from './report/ExportButtons.svelte';
  import ReportView from './report/ReportView.svelte';
  import { settingsSummary } from './run-summary';
  import { findVideos } from './run-videos';
  import RunBadge from './RunBadge.svelte';
  import { questionsHref } from './selections';

  const { open }: { open: OpenRun } = $props();
  const { live, scorer } = $derived(open);
  const { run, answers } = $derived(live.results);
  const videos = $derived(findVideos(run, packLibrary.packs));
  const showsQuestions = $derived(router.segments[2] === 'questions');

  $effect(() => {
    if (run && answers.length && live.worker !== 'another tab') untrack(scorer.keepLexicalCurrent);
  });
  $effect(() => {
    const pack = packLibrary.find(run.pack.id);
    untrack(() => pack?.check());
  });
</script>

<div class="stack loose">
  <header class="stack">
    <div class="row spread">
      <div>
        <h1>
          {respondentLabel(run.settings.respondent)}
          <RunBadge worker={live.worker} complete={live.report.complete} />
        </h1>
        <p class="muted">
          {run.pack.title} · {countOf(run.questions.length, 'question')} ·
          {#if run.settings.respondent.kind === 'model'}{settingsSummary(settingsAsSent(run))} ·{/if}
          {dateAndTime(run.createdAtMs)}
        </p>
      </div>
      <ExportButtons {open} />
    </div>
    <nav class="tabs" aria-label="Run">
      <a href={href(['runs', run.id])} aria-current={showsQuestions ? undefined : 'page'}>Report</a>
      <a href={questionsHref(run.id)} aria-current={showsQuestions ? 'page' : undefined}>
        Questions
      </a>
      <a href={href(['learn', 'replay', run.id])}>Replay in class</a>
    </nav>
  </header>

  <OpenOrigin pack={run.pack} />
  {#if showsQuestions}
    <QuestionBrowser {live} {videos} />
  {:else}
    <OutdatedNote {run} />
    {#if run.experiment}
      {const { id, title, condition } = $derived(run.experiment)}
      {const { pending, failed, truncated } = $derived(live.report.counts)}
      {const goesOn = $derived(pending + failed + truncated > 0 && !run.openedFrom)}
      <!-- Resumed here, it would run ahead of the other conditions and escape their shared cap. -->
      <Callout>
        <p>
          This run is the condition “{condition}” of the experiment
          <a href={href(['experiments', id])}>{title}</a>{goesOn ? ', and goes on from there' : ''}.
        </p>
      </Callout>
    {:else}
      <AskingControls asker={open.asker} />
    {/if}
    <SaveRunPrompt {open} />
    <ReportView {open} {videos} />
  {/if}
</div>
