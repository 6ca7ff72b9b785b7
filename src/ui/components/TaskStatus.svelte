<script lang="ts">
  import type { Task } from '../task.svelte';
  import ErrorNote from './ErrorNote.svelte';
  import Progress from './Progress.svelte';

  const { task }: { task: Task } = $props();
</script>

{#if task.busy}
  <Progress
    label={task.doing}
    {...task.progress}
    oncancel={task.progress && (() => task.cancel())}
  />
{/if}
<ErrorNote message={task.error} />
