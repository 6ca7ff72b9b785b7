<script lang="ts">
  import { untrack } from 'svelte';
  import Empty from '../components/Empty.svelte';
  import Lazy from '../components/Lazy.svelte';
  import { router } from '../router.svelte';
  import { openProject } from './project/projects';
  import ProjectList from './ProjectList.svelte';
  import ProjectPage from './ProjectPage.svelte';

  const id = $derived(router.segments[1]);
  const opening = $derived(id ? untrack(() => openProject(id)) : undefined);
</script>

{#if !opening}
  <ProjectList />
{:else}
  <Lazy part={opening}>
    {#snippet children(open)}
      {#if open && !open.isRemoved}
        {#key open}<ProjectPage {open} />{/key}
      {:else}
        <Empty title="This project is not in this browser">
          Projects stay on the machine where they were made. <a href="#/studio">
            Open its file, or start a new one
          </a>.
        </Empty>
      {/if}
    {/snippet}
  </Lazy>
{/if}
