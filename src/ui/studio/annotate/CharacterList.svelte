<script lang="ts">
  import { castOf, removeCharacter } from '../../../authoring/annotation';
  import { patch } from '../../../authoring/changes';
  import type { Character, Video } from '../../../authoring/project';
  import { planFrames } from '../../../media/frame-plan';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import { Task } from '../../task.svelte';
  import CrossButton from '../fields/CrossButton.svelte';
  import TextField from '../fields/TextField.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import PortraitCropper from './PortraitCropper.svelte';

  const { open, video }: { open: OpenProject; video: Video } = $props();
  const cast = $derived(castOf(open.project, video.series));
  const grabbing = new Task();
  let fresh = $state<string>();
  let cropping = $state.raw<{ character: Character; frame: ImageBitmap }>();

  const grab = (character: Character): Promise<void> =>
    grabbing.run(async () => {
      const info = open.footage.infoOf(video.id);
      if (!info) throw new Error(`${video.name} is not open yet. Give its file, or wait a moment.`);
      const plan = planFrames(info, {
        sampling: { kind: 'count', count: 1 },
        maxSidePixels: 1920,
        quality: 0.95,
      });
      const seconds = Math.max(0, Math.min(open.viewer.seconds, info.durationSeconds - 0.001));
      const [frame] = await open.footage.loadFrames(video.id, { ...plan, timesSeconds: [seconds] });
      cropping = { character, frame: await createImageBitmap(new Blob([frame!.jpeg])) };
    });

  function finish(portrait?: string): void {
    if (portrait)
      open.commit('the portrait', [patch('characters', cropping!.character.id, { portrait })]);
    cropping = undefined;
  }

  function add(): void {
    const blank = { name: '', description: '', portrait: '' };
    fresh = open.add('characters', 'character', { series: video.series, ...blank });
  }
</script>

{#if cast.length}
  <ul class="plain-list ruled" aria-label="Characters">
    {#each cast as character, at (character.id)}
      {const { id, name, portrait } = $derived(character)}
      {const fields = $derived(open.editable('characters', character))}
      <li>
        <button
          class="portrait hint"
          aria-label="Crop portrait of {name || 'this character'} from this frame"
          disabled={grabbing.busy}
          onclick={() => grab(character)}
        >
          {#if portrait}<img src={portrait} alt="Portrait of {name}" />{:else}Crop portrait{/if}
        </button>
        <div class="stack tight">
          <div class="name">
            <TextField
              label="Name"
              placeholder="Name"
              hideLabel
              bind:value={fields.name}
              focus={id === fresh}
            />
            {#if at < 9}<kbd title="This key ends a span of this character">{at + 1}</kbd>{/if}
            <CrossButton
              label="Remove this character"
              onclick={() =>
                open.commit('removing the character', removeCharacter(open.project, character))}
            />
          </div>
          <TextField
            label="Description"
            placeholder="Who is this?"
            hideLabel
            rows={1}
            bind:value={fields.description}
          />
        </div>
      </li>
    {/each}
  </ul>
{/if}
<ErrorNote message={grabbing.error} />
<div><button class="small" onclick={add}>Add a character</button></div>
{#if cropping}
  <PortraitCropper frame={cropping.frame} name={cropping.character.name} onfinish={finish} />
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.6rem;
  }
  .portrait {
    width: 4.6rem;
    height: 4.6rem;
    padding: 0;
    overflow: hidden;
    background: var(--sunken);
    line-height: 1.2;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
</style>
