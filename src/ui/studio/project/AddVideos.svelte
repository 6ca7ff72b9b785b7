<script lang="ts">
  import DropZone from '../../components/DropZone.svelte';
  import { addFiles } from './add-files';
  import type { OpenProject } from './open-project.svelte';

  const { open }: { open: OpenProject } = $props();
</script>

<DropZone
  title="Drop videos or subtitles"
  hint="Subtitles are found by their video's name. Each folder becomes a series."
  onfiles={(files) => addFiles(open, files)}
/>
