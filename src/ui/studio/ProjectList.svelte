<script lang="ts">
  import { messageOf } from '../../base/message-of';
  import { countOf } from '../../base/wording';
  import DropZone from '../components/DropZone.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import PageHead from '../components/PageHead.svelte';
  import RemoveButton from '../components/RemoveButton.svelte';
  import SelectField from '../components/SelectField.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { packLibrary } from '../packs/pack-library.svelte';
  import { href, router } from '../router.svelte';
  import { Task } from '../task.svelte';
  import { dateAndTime } from '../wording';
  import { draftStore } from './project/draft-store';
  import type { OpenProject } from './project/open-project.svelte';
  import { removeProject, startFromFiles, startFromPack } from './project/projects';

  const working = new Task();
  let listing = $state.raw(draftStore.list());
  let packId = $state(packLibrary.packs[0]?.id);

  const enter = ({ id }: OpenProject): void => router.go(['studio', id]);
  const fromPack = (): Promise<void> =>
    working.run(async () => enter(await startFromPack(packLibrary.find(packId)!)));
  const remove = (id: string): Promise<void> =>
    working.run(async () => {
      await removeProject(id);
      listing = draftStore.list();
    });
</script>

<div class="stack loose narrow">
  <PageHead title="Studio">
    Turn your own videos into a quiz or a benchmark. Write the questions or let a model draft them,
    review them, and publish a pack.
  </PageHead>
  <DropZone
    title="Drop your videos"
    opens={['project', 'pack']}
    hint="With subtitles or without. A pack, a saved project or a sample to review opens here too. Nothing is uploaded."
    onfiles={async (files) => enter(await startFromFiles(files))}
  />
  {#if packLibrary.packs.length}
    <details class="card">
      <summary>Start from one of your packs</summary>
      <div class="stack">
        <SelectField
          label="Pack"
          hint="You edit a copy. The pack and its runs stay as they are."
          bind:value={packId}
          options={packLibrary.packs.map(({ id, pack }) => [id, pack.title])}
        />
        <div><button disabled={working.busy} onclick={fromPack}>Edit a copy</button></div>
      </div>
    </details>
  {/if}
  <TaskStatus task={working} />
  {#await listing then projects}
    {#if projects.length}
      <ul class="card plain-list ruled" aria-label="Projects">
        {#each projects as { about, videos, questions } (about.id)}
          <li class="row spread">
            <div>
              <h2>
                <a href={href(['studio', about.id])}>{about.title || 'Untitled'}</a>
                {#if about.sampleOf}<span class="badge">Second review</span>{/if}
              </h2>
              <p class="hint">
                {countOf(videos, 'video')} · {countOf(questions, 'question')} · started {dateAndTime(
                  about.order,
                )}
              </p>
            </div>
            <RemoveButton
              label="Remove this project"
              consequence="The annotations and questions of {about.title ||
                'this project'} are lost for good. A pack published from it stays."
              onremove={() => remove(about.id)}
            />
          </li>
        {/each}
      </ul>
    {/if}
  {:catch error}
    <ErrorNote message={messageOf(error)} />
  {/await}
</div>
