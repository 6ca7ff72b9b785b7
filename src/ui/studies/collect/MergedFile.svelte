<script lang="ts">
  import { countOf } from '../../../base/wording';
  import Callout from '../../components/Callout.svelte';
  import TaskForm from '../../components/TaskForm.svelte';
  import type { OpenStudy } from '../open-study.svelte';

  /** What came of opening an organiser's file where its study already was. */
  const { open }: { open: OpenStudy } = $props();
  const differing = $derived(
    [...(open.merged?.disputed ?? [])].filter(([key, it]) => open.verdicts.get(key) === !it),
  );
</script>

{#if open.merged}
  <Callout tone={differing.length ? 'warn' : 'note'} title="The file is merged with this study">
    {#each open.merged.notes as note (note)}<p>{note}</p>{/each}
    {#if differing.length}
      <p>
        The file differs on {countOf(differing.length, 'verdict')}, and nothing says which came
        later. Yours stand unless you choose the file’s.
      </p>
      <TaskForm label="Use the file’s verdicts" kind="small" work={() => open.judge(differing)} />
    {/if}
  </Callout>
{/if}
