<script lang="ts">
  import { episodesWith, moveEpisode } from '../../../authoring/annotation';
  import { patch, put } from '../../../authoring/changes';
  import { inOrder, stamp, type Video } from '../../../authoring/project';
  import { GENRES } from '../../../authoring/vocabulary';
  import SelectField from '../../components/SelectField.svelte';
  import TextField from '../fields/TextField.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import CharacterList from './CharacterList.svelte';

  const { open, video }: { open: OpenProject; video: Video } = $props();
  const { project } = $derived(open);
  const series = $derived(project.series.get(video.series));
  const episodes = $derived(episodesWith(project, video.id));
  const place = $derived(episodes.indexOf(video));
  const NEW_SERIES = 'new';

  function join(id: string): void {
    const made =
      id === NEW_SERIES ? { ...stamp(), title: 'New series', genre: '', theme: '' } : undefined;
    const joining = patch('videos', video.id, { series: made?.id ?? id, order: stamp().order });
    open.commit('moving the video', made ? [put('series', made), joining] : [joining]);
  }
</script>

<div class="stack">
  {#if series}
    {const fields = $derived(open.editable('series', series))}
    <div class="fields" style:--field-width="8rem">
      <TextField label="Series title" bind:value={fields.title} />
      <TextField label="Genre" bind:value={fields.genre} suggestions={GENRES} />
    </div>
    <TextField label="Theme" rows={2} bind:value={fields.theme} />
    <CharacterList {open} {video} />
  {/if}
  <SelectField
    label="{video.name} belongs to"
    bind:value={() => series?.id ?? '', join}
    options={[
      ...inOrder(project.series).map(({ id, title }) => [id, title || 'Untitled series'] as const),
      ['', 'No series'],
      [NEW_SERIES, 'A new series'],
    ]}
  />
  {#if episodes.length > 1}
    <div class="row">
      <span class="hint">Episode {place + 1} of {episodes.length}</span>
      {#each [['Earlier', -1], ['Later', 1]] as const as [label, step] (step)}
        <button
          class="small"
          aria-label="Move this episode {label.toLowerCase()}"
          data-repeats
          disabled={!episodes[place + step]}
          onclick={() => open.commit('moving the episode', moveEpisode(project, video, step))}
        >
          {label}
        </button>
      {/each}
    </div>
  {/if}
</div>
