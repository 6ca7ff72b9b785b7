<script lang="ts">
  import { clozeFields } from '../../../authoring/cloze-item';
  import type { Video } from '../../../authoring/project';
  import { CLOZE_LABELS } from '../../../authoring/vocabulary';
  import SelectField from '../../components/SelectField.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import { addItemByHand } from '../write/add-item';

  const { open, video }: { open: OpenProject; video: Video } = $props();
  const first = $derived(
    Math.max(
      0,
      video.cues.findLastIndex(({ startSeconds }) => startSeconds <= open.viewer.seconds),
    ),
  );
  let lines = $state(1);
</script>

{#if video.cues.length}
  <SelectField
    label="By hand, hide"
    hint={video.cues
      .slice(first, first + lines)
      .map(({ text }) => text)
      .join(' ')}
    bind:value={lines}
    options={[
      [1, 'The line at the playhead'],
      [2, 'That line and the next'],
      [3, 'That line and the next two'],
    ]}
  />
  <div class="row">
    {#each CLOZE_LABELS as label (label)}
      <button
        class="small"
        onclick={() => addItemByHand(open, clozeFields(video, first, first + lines - 1, label))}
      >
        Hide as {label}
      </button>
    {/each}
  </div>
{/if}
