<script lang="ts">
  import { removeVideo } from '../../../authoring/annotation';
  import type { Video } from '../../../authoring/project';
  import RemoveButton from '../../components/RemoveButton.svelte';
  import AddVideos from './AddVideos.svelte';
  import type { OpenProject } from './open-project.svelte';

  const { open, video }: { open: OpenProject; video: Video } = $props();
</script>

<details>
  <summary>Add or remove videos</summary>
  <div class="stack">
    <AddVideos {open} />
    <div>
      <RemoveButton
        label="Remove {video.name}"
        consequence="Its spans, statements and questions go with it. Undo brings them back until you close the page."
        onremove={() => open.commit('removing the video', removeVideo(open.project, video.id))}
      />
    </div>
  </div>
</details>
