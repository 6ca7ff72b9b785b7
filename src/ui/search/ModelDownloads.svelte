<script lang="ts">
  import TaskStatus from '../components/TaskStatus.svelte';
  import GetModel from '../models/GetModel.svelte';
  import { fileSize } from '../wording';
  import { storedEncoders } from './stored-encoders';

  const { model }: { model: string } = $props();
</script>

{#each storedEncoders(model) as local (local)}
  {#if local.missingBytes}
    <div class="stack tight">
      <p class="hint">
        {local.model.label} comes from huggingface.co at the first search, and stays in this browser.
      </p>
      <div class="row">
        <GetModel {local} label="Download {fileSize(local.missingBytes)} now" small />
      </div>
      <TaskStatus task={local.task} />
    </div>
  {/if}
{/each}
