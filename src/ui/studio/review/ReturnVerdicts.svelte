<script lang="ts">
  import TextField from '../fields/TextField.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import { saveProject } from '../project/save-project';

  const { open, isDone }: { open: OpenProject; isDone: boolean } = $props();
  const about = $derived(open.editable('about', open.about));
</script>

<section class="card stack" aria-label="Second review">
  <h2>You are the second reviewer</h2>
  <p class="muted">
    Accept a question if it is valid, its answer is right, its evidence shows that, and its
    dimension fits. Then send the file back.
  </p>
  <TextField label="Your name" bind:value={about.authors} />
  <div>
    <button class={{ primary: isDone }} onclick={() => saveProject(open.project)}>
      Save my verdicts
    </button>
  </div>
</section>
