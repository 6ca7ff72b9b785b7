<script lang="ts">
  import type { OpenProject } from '../studio/project/open-project.svelte';
  import { saveProject } from '../studio/project/save-project';
  import SavePrompt from './SavePrompt.svelte';

  const { open }: { open: OpenProject } = $props();
</script>

<SavePrompt
  subject={['project', open.id]}
  amounts={[open.project.payments.size]}
  busy={open.generator.task.busy}
  label="Save a copy"
  save={() => saveProject(open.project)}
>
  What the model drafted is only in this browser.
</SavePrompt>
