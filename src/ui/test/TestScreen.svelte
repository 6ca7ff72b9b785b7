<script lang="ts" module>
  import { ModelChoice } from '../models/model-choice.svelte';

  // It lasts while the person looks at other screens.
  const choice = new ModelChoice('model');
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { BASELINE_LABELS } from '../../evaluation/describe-settings';
  import { questionsInSplit } from '../../evaluation/select-questions';
  import type { Respondent } from '../../evaluation/types';
  import { testIn } from '../../generator/options';
  import { attempt } from '../attempt';
  import Step from '../components/Step.svelte';
  import ModelPicker from '../models/ModelPicker.svelte';
  import { choosePack, chosenPack } from '../packs/chosen-pack';
  import CoveragePanel from '../packs/CoveragePanel.svelte';
  import PackChooser from '../packs/PackChooser.svelte';
  import { router } from '../router.svelte';
  import GeneratedTest from './GeneratedTest.svelte';
  import { formFor, formKey } from './run-form.svelte';
  import StartPanel from './StartPanel.svelte';

  const BASELINE_NOTES = {
    random: 'Picks options at random. The score is the mean of five seeded trials.',
    frequent: "Gives each task's most frequent answer in the training split.",
  };

  const open = $derived(chosenPack());
  const test = $derived(testIn(open?.id ?? router.segments[1]));
  const key = $derived(open && formKey(open));
  const form = $derived(key ? untrack(() => formFor(open!)) : undefined);
  const baseline = $derived(
    choice.provider === 'random' || choice.provider === 'frequent' ? choice.provider : undefined,
  );
  const respondent = $derived.by((): Respondent | undefined => {
    if (baseline) return { kind: 'baseline', name: baseline };
    return choice.settings && { kind: 'model', settings: choice.settings };
  });

  // The catalogue's choice is in the address, so that a reload does not ask for the whole benchmark.
  const sampleSize = $derived(router.query('questions'));
  $effect.pre(() => {
    if (!form || !sampleSize) return;
    untrack(() => (form.draft.limit = sampleSize === 'all' ? null : Number(sampleSize)));
  });

  $effect(() => {
    const [shown, { runsInBrowser }] = [form, choice];
    untrack(() => shown?.followProvider(runsInBrowser));
  });
</script>

<div class="stack loose narrow">
  <h1>Test a model</h1>

  <Step number={1} title="Videos and questions">
    {#if test}
      <GeneratedTest {test} />
    {:else}
      <PackChooser {open} onchoose={choosePack} />
      {#if !open}
        <p class="muted">
          Or run <a href="#/catalogue">a published benchmark</a>, such as Video-MME.
        </p>
      {/if}
    {/if}
    {#if open && form}
      {const inSplit = $derived(attempt(() => questionsInSplit(open.pack, form.draft.split)))}
      <CoveragePanel {open} questions={inSplit.value ?? open.pack.questions} />
    {/if}
  </Step>

  <Step number={2} title="Model">
    <ModelPicker
      {choice}
      images={form?.draft.inputs.includes('frames') ?? true}
      others={Object.entries(BASELINE_LABELS).map(([id, label]) => [id, `Baseline: ${label}`])}
    />
    {#if baseline}<p class="muted">{BASELINE_NOTES[baseline]} It needs no key.</p>{/if}
  </Step>

  <Step number={3} title="Run">
    {#if form?.open.pack.questions.length}
      <StartPanel {form} {choice} {respondent} />
    {:else}
      <p class="muted">
        {test && !open ? 'The test is being made.' : 'Add videos and questions first.'}
      </p>
    {/if}
  </Step>
</div>
