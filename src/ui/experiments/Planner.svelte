<script lang="ts">
  import { untrack } from 'svelte';
  import { questionsInSplit } from '../../evaluation/select-questions';
  import { attempt } from '../attempt';
  import Callout from '../components/Callout.svelte';
  import Step from '../components/Step.svelte';
  import { packToAsk } from '../packs/chosen-pack';
  import CoveragePanel from '../packs/CoveragePanel.svelte';
  import { packLibrary } from '../packs/pack-library.svelte';
  import PackChooser from '../packs/PackChooser.svelte';
  import { router } from '../router.svelte';
  import { formKey } from '../test/run-form.svelte';
  import ConditionEditor from './ConditionEditor.svelte';
  import { experimentFormFor } from './experiment-form.svelte';
  import ModelList from './ModelList.svelte';
  import OpenExperiment from './OpenExperiment.svelte';
  import PlanReview from './PlanReview.svelte';
  import PresetChooser from './PresetChooser.svelte';

  const packId = $derived(router.segments[2]);
  const open = $derived(packId === undefined ? packToAsk() : packLibrary.find(packId));
  const key = $derived(open?.pack.questions.length ? formKey(open) : undefined);
  let form = $state.raw<ReturnType<typeof experimentFormFor>>();

  // Not derived, because a form that is handed a plan changes its own state.
  $effect.pre(() => {
    form = key ? untrack(() => experimentFormFor(open!)) : undefined;
  });
</script>

<div class="stack loose narrow">
  <header class="row spread">
    <h1>Plan an experiment</h1>
    <div class="row"><OpenExperiment {open} /></div>
  </header>
  {#if form?.saved}
    <Callout>
      <p>
        Filled in from {form.saved.name}. Check its servers, prices and cap: nothing is sent until
        you start it.
      </p>
    </Callout>
  {/if}

  <Step number={1} title="Videos and questions">
    <PackChooser {open} onchoose={(id) => router.go(['experiments', 'new', id ?? 'new'])} />
    {#if open}
      {const inSplit = $derived(attempt(() => questionsInSplit(open.pack, form!.common.split)))}
      <CoveragePanel {open} questions={inSplit.value ?? open.pack.questions} />
    {/if}
  </Step>

  {#if form}
    {#key form}
      <Step number={2} title="Study">
        <PresetChooser {form} />
        <ConditionEditor {form} />
      </Step>
      <Step number={3} title="Models"><ModelList {form} /></Step>
      <Step number={4} title="Run"><PlanReview {form} /></Step>
    {/key}
  {:else}
    <p class="muted">
      An experiment crosses models, methods and inputs on the same questions, under one spending
      cap. Add videos and questions to choose a study.
    </p>
  {/if}
</div>
