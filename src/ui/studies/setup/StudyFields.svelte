<script lang="ts">
  import { untrack } from 'svelte';
  import { coverageOf } from '../../../evaluation/coverage';
  import { linkableAddress } from '../../../pack/remote/address';
  import { CONDITION_LABELS, CONDITIONS, needsVideo } from '../../../studies/conditions';
  import { paperOf } from '../../../studies/paper';
  import { DEFAULT_TITLE, planStudy } from '../../../studies/plan-study';
  import type { Study } from '../../../studies/study';
  import { attempt } from '../../attempt';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import NumberField from '../../components/NumberField.svelte';
  import Progress from '../../components/Progress.svelte';
  import SelectField from '../../components/SelectField.svelte';
  import Step from '../../components/Step.svelte';
  import TaskForm from '../../components/TaskForm.svelte';
  import TextField from '../../components/TextField.svelte';
  import AskForFiles from '../../packs/AskForFiles.svelte';
  import FetchVideos from '../../packs/FetchVideos.svelte';
  import type { OpenPack } from '../../packs/open-pack.svelte';
  import { router } from '../../router.svelte';
  import ForecastFacts from '../ForecastFacts.svelte';
  import { studyStore } from '../study-store';
  import FramesField from './FramesField.svelte';
  import MoreSettings from './MoreSettings.svelte';
  import { StudyForm } from './study-form.svelte';

  const { open }: { open: OpenPack } = $props();
  const form = untrack(() => new StudyForm(open.pack));
  const { design } = form;
  untrack(() => open.check());

  const { questions, videos } = $derived(open.pack);
  // A video's length and whether it plays are known only once it has been opened.
  const plays = $derived(design.conditions.some(needsVideo));
  const onWeb = $derived(new Set(open.stillOnWeb()));
  const atHand = $derived(videos.filter((video) => !onWeb.has(video)));
  const waits = $derived(plays && coverageOf(questions, atHand, open.probes).unchecked > 0);
  const plan = $derived(
    waits ? undefined : attempt(() => planStudy(open.runSource, form.settings, Date.now())),
  );

  async function create(planned: Study): Promise<void> {
    const named = { title: design.title.trim() || DEFAULT_TITLE, consent: design.consent.trim() };
    const packAddress = linkableAddress(open.pack);
    await studyStore.put({ ...planned, design: { ...planned.design, ...named }, packAddress });
    router.go(['studies', design.id, 'share']);
  }
</script>

<Step number={2} title="What people do">
  <div class="fields">
    <TextField label="Title" hint="Participants see it." bind:value={design.title} />
    <NumberField label="Participants you expect" bind:value={form.participants} />
  </div>
  <div class="fields">
    <SelectField
      label="Each person gets"
      bind:value={() => design.amount.unit, (unit) => form.measureIn(unit)}
      options={[
        ['videos', 'A number of videos'],
        ['minutes', 'A time budget'],
      ]}
    />
    <NumberField
      label={design.amount.unit === 'videos' ? 'Videos per person' : 'Minutes per person'}
      bind:value={design.amount.count}
    />
  </div>
  <fieldset>
    <legend>Viewing condition</legend>
    <div class="row loose">
      {#each CONDITIONS as condition (condition)}
        <label class="check">
          <input type="checkbox" value={condition} bind:group={design.conditions} />
          {CONDITION_LABELS[condition]}
        </label>
      {/each}
    </div>
    <p class="hint">With several, each person gets one. Muted and frames come without subtitles.</p>
  </fieldset>
  {#if design.conditions.includes('frames')}
    <FramesField bind:value={form.frames} packId={open.id} />
  {/if}
  <details>
    <summary>Dimensions, consent and more</summary>
    <MoreSettings {form} pack={open.pack} />
  </details>
</Step>

<Step number={3} title="What to expect">
  {#if plays && plan?.value && open.stillOnWeb(plan.value.videos).length}
    <FetchVideos {open} videos={plan.value.videos} otherwise="The study needs them." />
  {:else if plan?.value}
    {const study = $derived(plan.value)}
    <ForecastFacts paper={paperOf(study)} participants={study.plannedParticipants} />
    {#each study.notes as note (note)}<p class="muted">{note}</p>{/each}
    {const { unit, count } = $derived(design.amount)}
    {#if unit === 'videos' && design.commonVideos >= count && study.videos.length > count && study.plannedParticipants > 1}
      <p class="muted">
        Everyone gets the same videos. To cover more, lower “Videos in common” under “Dimensions,
        consent and more”.
      </p>
    {/if}
    <TaskForm label="Create the study" kind="primary" work={() => create(study)} />
  {:else if open.checking.busy && waits}
    <Progress label="Checking the videos…" fraction={open.probes.size / videos.length} />
  {:else if waits}
    <AskForFiles {open} />
  {/if}
  <ErrorNote message={plan?.error ?? open.checking.error} />
</Step>
