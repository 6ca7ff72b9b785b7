<script lang="ts">
  import { untrack } from 'svelte';
  import { countOf, listed } from '../../base/wording';
  import {
    diagnosisId,
    diagnosisPlan,
    planDiagnosis,
  } from '../../evaluation/experiments/diagnosis';
  import { modelOf } from '../../evaluation/settings';
  import { isBrowserModel } from '../../providers/browser/models';
  import type { Report } from '../../reports/types';
  import { attempt } from '../attempt';
  import ErrorNote from '../components/ErrorNote.svelte';
  import Progress from '../components/Progress.svelte';
  import TaskForm from '../components/TaskForm.svelte';
  import KeyField from '../models/KeyField.svelte';
  import { keys } from '../models/keys';
  import AskForFiles from '../packs/AskForFiles.svelte';
  import FetchVideos from '../packs/FetchVideos.svelte';
  import type { OpenPack } from '../packs/open-pack.svelte';
  import { router } from '../router.svelte';
  import { Forecaster, unasked } from './forecaster.svelte';
  import RunsForecast from './RunsForecast.svelte';
  import { launchExperiment } from './start-experiment';
  import { experimentStore } from './stored-experiments';

  const { report, pack }: { report: Report; pack: OpenPack } = $props();
  const STEPS = ['unchanged', 'with only the evidence', 'with the events as text'];
  const forecaster = new Forecaster();
  const model = $derived(modelOf(report.run));
  // The field stays while the person types, though the key is then no longer missing.
  const lackedKey = untrack(() => !isBrowserModel(model) && keys.isMissing(model));
  let maxCostUsd = $state<number | null>(null);

  const identity = $derived({ id: diagnosisId(report.run), createdAtMs: 0 });
  const { value: conditions = [], error } = $derived(
    attempt(() =>
      pack.checking.busy
        ? []
        : planDiagnosis(pack.runSource, report, diagnosisPlan(report.run), identity),
    ),
  );
  const runs = $derived(conditions.map(({ run }) => run));
  const needed = $derived(new Set(runs.flatMap((run) => run.videos.map(({ id }) => id))));
  const videos = $derived(pack.pack.videos.filter(({ id }) => needed.has(id)));
  const isReady = $derived(
    !!forecaster.forecasts && !keys.isMissing(model) && !pack.filesToAskFor(videos).length,
  );

  async function start(): Promise<void> {
    const [{ id }, outline] = [identity, diagnosisPlan(report.run)];
    const plan = { ...outline, common: { ...outline.common, maxCostUsd } };
    const now = { id, createdAtMs: Date.now() };
    const planned = planDiagnosis(pack.runSource, report, outline, now);
    // A run has one diagnosis, however many tabs ask for it.
    await navigator.locks.request(id, async () => {
      if (!(await experimentStore.get(id)))
        await launchExperiment(plan, planned, now, 'all', forecaster);
    });
    router.go(['experiments', id]);
  }
</script>

{#if error}
  <ErrorNote message={error} />
{:else if !conditions[0]}
  <Progress label="Checking the videos…" />
{:else}
  {const { questions, diagnosis } = $derived(conditions[0].run)}
  {const errors = $derived(diagnosis!.errorIds.length)}
  <TaskForm label="Ask again" kind="primary" disabled={!isReady} work={start}>
    <p>
      <b>{countOf(errors, 'error')}</b> and, as a control,
      <b>{countOf(questions.length - errors, 'right answer')}</b> are asked again:
      {listed(STEPS.slice(0, conditions.length))}.
    </p>
    <RunsForecast planned={unasked(runs)} bind:maxCostUsd {forecaster} />
    {#if lackedKey}
      <div class="fields" style:--field-width="20rem">
        <KeyField provider={model.provider} baseUrl={model.baseUrl} />
      </div>
    {/if}
    <AskForFiles open={pack} {videos} />
    <FetchVideos open={pack} {videos} />
  </TaskForm>
{/if}
