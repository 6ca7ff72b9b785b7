<script lang="ts">
  import { groupBy } from '../../../base/group-by';
  import { knownTask, TASKS } from '../../../pack/taxonomy';
  import Field from '../../components/Field.svelte';

  let { task = $bindable() }: { task: string } = $props();
  const GROUPS = groupBy(TASKS, ({ dimension, group }) => `${dimension}: ${group}`);
</script>

<Field label="Task">
  {#snippet children(control)}
    <select bind:value={task} {...control}>
      <option value="">None</option>
      {#if task && !knownTask(task)}<option>{task}</option>{/if}
      {#each GROUPS as [label, tasks] (label)}
        <optgroup {label}>
          {#each tasks as { name } (name)}<option>{name}</option>{/each}
        </optgroup>
      {/each}
    </select>
  {/snippet}
</Field>
