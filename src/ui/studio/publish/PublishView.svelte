<script lang="ts">
  import { untrack } from 'svelte';
  import { EMPTY_PROJECT, type Video } from '../../../authoring/project';
  import { differencesOf } from '../../../authoring/publish/differences';
  import { dvbenchEdition } from '../../../authoring/publish/dvbench-edition';
  import { editionOf, type Edition } from '../../../authoring/publish/edition';
  import { statisticsOf } from '../../../authoring/publish/statistics';
  import { extensionOf } from '../../../base/paths';
  import { countOf } from '../../../base/wording';
  import SheetTable from '../../charts/SheetTable.svelte';
  import Callout from '../../components/Callout.svelte';
  import DropZone from '../../components/DropZone.svelte';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import FactList from '../../components/FactList.svelte';
  import Fold from '../../components/Fold.svelte';
  import type { GivenFile } from '../../components/given-files';
  import OpenButton from '../../components/OpenButton.svelte';
  import Progress from '../../components/Progress.svelte';
  import SelectField from '../../components/SelectField.svelte';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import { Gradual } from '../../gradual.svelte';
  import { heavy } from '../../heavy';
  import { packLibrary } from '../../packs/pack-library.svelte';
  import { settledProbes } from '../../packs/settled-probes';
  import { href } from '../../router.svelte';
  import SeedField from '../fields/SeedField.svelte';
  import TextField from '../fields/TextField.svelte';
  import { addFiles } from '../project/add-files';
  import type { OpenProject } from '../project/open-project.svelte';
  import { fileStem, saveProject } from '../project/save-project';

  const MOST_NAMED = 3;

  const { open }: { open: OpenProject; video: Video } = $props();
  const { project, about, footage, exporter } = $derived(open);
  const { items, spans, series, characters, videos: videoTable } = $derived(project);
  const { statements, clips, insights, facts } = $derived(project);
  const { seed, splitting, includeUnreviewed } = $derived(about);
  /** For showing only: typing a title or a description does not draw the split again. */
  const drawing = new Gradual((signal) => {
    void [items, spans, series, characters, videoTable, seed, splitting, includeUnreviewed];
    return untrack(() => heavy({ editionOf }, signal)(project));
  });
  const edition = $derived(drawing.value ?? editionOf({ ...EMPTY_PROJECT, about: project.about }));
  const { questions, videos } = $derived(edition);
  const comparing = new Gradual((signal) => {
    void [statements, clips, insights, facts];
    // An edition that is out of date may hold a question that has since been removed.
    const current = drawing.isStale ? undefined : edition;
    return current ? untrack(() => heavy({ differencesOf }, signal)(project, current)) : [];
  });
  const differences = $derived(comparing.value ?? []);
  const counting = new Gradual((signal) => {
    // Lengths are counted once all videos have been tried, not again for each.
    if (footage.open) settledProbes(footage.open);
    const durations = untrack(() => footage.durationsOf(videos));
    return heavy({ statisticsOf }, signal)(edition, durations);
  });
  const statistics = $derived(drawing.value && counting.value);
  const published = $derived(packLibrary.find(about.publishedPack));
  const unreviewed = $derived(
    [...items.values()].filter(({ status }) => status === 'unreviewed').length,
  );
  const absent = $derived(videos.filter((video) => !footage.isAtHand(video)));
  const damaged = $derived.by(() => {
    if (footage.open) settledProbes(footage.open);
    const all = videos;
    return untrack(() => all.filter(({ id }) => footage.faultOf(id)));
  });
  const isStuck = $derived(exporter.task.busy || !questions.length);
  let showsRelease = $state(false);

  const splitWarning = $derived.by(() => {
    if (!statistics) return '';
    const { splits } = statistics;
    const loose = questions.filter(({ split }) => !split).length;
    if (about.splitting !== 'keep' && questions.length && splits.length < 3)
      return 'There are too few series or questions to fill all three splits.';
    return splits.length && loose
      ? `${countOf(loose, 'question')} in no split will not be asked by default. Draw a new split to place them.`
      : '';
  });

  const give = (files: GivenFile[]): Promise<void> => addFiles(open, files);
  const fields = $derived(open.editable('about', about));
  const publish = (place: 'replace' | 'beside'): Promise<void> =>
    exporter.publish(editionOf(project), place);
  const save = (chosen: Edition, suffix = ''): Promise<void> =>
    exporter.saveZip(`${fileStem(project, suffix)}.zip`, () => exporter.editionFiles(chosen));
</script>

{#snippet changes(sentences: string[])}
  {#if sentences.length}
    <ul class="plain-list stack tight hint" aria-label="What the export leaves out or changes">
      {#each sentences as sentence (sentence)}<li class="breaks">{sentence}</li>{/each}
    </ul>
  {/if}
{/snippet}

<div class="beside-video">
  <div class="stack">
    <section class="card stack" aria-label="Publish">
      <TextField label="Title" bind:value={fields.title} />
      <div class="stack tight">
        <ErrorNote message={drawing.error} />
        {#if !drawing.value}<Progress label="Gathering the questions…" />{:else}
          <p>
            <b>{countOf(questions.length, 'question')}</b> will be in the pack.
            {#if !questions.length}<a href={href(['studio', open.id, 'review'])}>
                Accept some first
              </a>.{/if}
          </p>{/if}
        {@render changes(differences)}
        {#if unreviewed}
          <label class="check">
            <input type="checkbox" bind:checked={fields.includeUnreviewed} />
            Include the {unreviewed} not reviewed, marked as such
          </label>
        {/if}
      </div>
      {#if absent.length}
        {const others = $derived(absent.length - 1)}
        <DropZone
          title="Drop {absent[0]!.name}{others ? ` and ${countOf(others, 'other video')}` : ''}"
          hint="The browser does not have {others
            ? 'these files'
            : 'this file'}. A video that was never given is left out of the pack."
          onfiles={give}
        />
      {/if}
      {#if damaged[0]}
        <Callout tone="bad" title="{countOf(damaged.length, 'video')} cannot be played">
          {#each damaged.slice(0, MOST_NAMED) as { id, name } (id)}
            <p>{name}: {footage.faultOf(id)}</p>
          {/each}
          <p>
            No model or person can be asked about such a video. A good copy keeps its questions.
          </p>
          <div class="row">
            <OpenButton label="Give a good copy" pick="files" small onfiles={give} />
          </div>
        </Callout>
      {/if}
      {#if splitWarning}<Callout tone="warn"><p>{splitWarning}</p></Callout>{/if}
      <div class="row">
        <button class="primary" disabled={isStuck} onclick={() => publish('replace')}>
          {published ? 'Update the pack' : 'Publish to my packs'}
        </button>
        {#if published}
          <button disabled={isStuck} onclick={() => publish('beside')}>
            Publish as a new pack
          </button>
        {/if}
        <button disabled={isStuck} onclick={() => save(editionOf(project))}>Export a zip</button>
      </div>
      <TaskStatus task={exporter.task} />
      {#if published && !exporter.task.busy}
        {const { id, pack } = $derived(published)}
        {const size = $derived(countOf(pack.questions.length, 'question'))}
        <Callout tone="good" title="{pack.title} is in your packs, with {size}">
          <p>Later edits reach it only when you update it, and never change a finished run.</p>
          <div class="row">
            <a class="button small" href={href(['test', id])}>Test a model</a>
            <a class="button small" href={href(['packs', id])}>Open the pack</a>
            <a class="button small" href="#/learn/lessons">Make a lesson</a>
            <a class="button small" href={href(['studies', 'new', id])}>Give it to people</a>
            {#if pack.spans.length}
              <a class="button small" href={href(['search', id])}>Tune the search</a>
            {/if}
          </div>
        </Callout>
      {/if}
    </section>

    <div class="card ruled">
      <Fold summary="Train, validation and test split" needed={about.splitting !== 'keep'}>
        <div class="fields">
          <SelectField
            label="Split"
            hint="A run asks only the test split by default, so leave a quiz unsplit."
            bind:value={fields.splitting}
            options={[
              ['keep', 'Draw no new split'],
              ['questions', '8:1:1, stratified by task'],
              ['series', '8:1:1, each series in one split'],
            ]}
          />
          {#if about.splitting !== 'keep'}<SeedField {open} />{/if}
        </div>
      </Fold>
      <details>
        <summary>Data card</summary>
        <div class="stack">
          <TextField
            label="Description"
            hint="What the pack is for, and where its videos come from."
            rows={3}
            bind:value={fields.description}
          />
          <div class="fields" style:--field-width="10rem">
            <TextField label="Authors" bind:value={fields.authors} />
            <TextField
              label="Licence"
              suggestions={['CC BY 4.0', 'CC BY-NC-SA 4.0', 'CC0 1.0']}
              bind:value={fields.licence}
            />
            <TextField label="Language" suggestions={['en', 'zh']} bind:value={fields.language} />
          </div>
        </div>
      </details>
      <details bind:open={showsRelease}>
        <summary>DVBench's format</summary>
        {#if showsRelease && !drawing.isStale}
          {const release = $derived(dvbenchEdition(project, edition))}
          <div class="stack tight">
            <p>
              {countOf(release.questions.length, 'question')} can be written in it. It numbers the videos
              and puts options in its own order.
            </p>
            {@render changes(
              differencesOf(project, release).filter((each) => !differences.includes(each)),
            )}
            {#if videos.some(({ name, file }) => file.kind === 'found' && extensionOf(name) !== 'mp4')}
              <p class="hint">
                DVBench's own runner opens only MP4 files. Throughline opens the others too.
              </p>
            {/if}
            <div>
              <button
                disabled={isStuck || !release.questions.length}
                onclick={() => save(dvbenchEdition(project, editionOf(project)), ' DVBench')}
              >
                Export in DVBench's format
              </button>
            </div>
          </div>
        {/if}
      </details>
      <details>
        <summary>Keep a copy of the project</summary>
        <div class="stack tight">
          <p>
            One small file holds all your work but the videos. Drop it on the Studio with them, here
            or on another computer.
          </p>
          <div>
            <button onclick={() => saveProject(project)}>Save the project as a file</button>
          </div>
        </div>
      </details>
    </div>
  </div>
  {#if statistics}
    <section class="card stack" aria-label="Statistics">
      <h2>What the pack holds</h2>
      <FactList facts={statistics.figures} />
      {#each statistics.breakdowns as sheet (sheet.title)}<SheetTable {sheet} />{/each}
    </section>
  {/if}
</div>
