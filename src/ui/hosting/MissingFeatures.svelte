<script lang="ts">
  import Callout from '../components/Callout.svelte';
  import { router } from '../router.svelte';
  import { missingFeatures } from './browser-features';

  const missing = $derived(missingFeatures(router.segments));
</script>

{#if missing.length}
  <div class="narrow" style:margin-bottom="1.5rem">
    <Callout tone="warn" title="This browser lacks something that Throughline uses">
      <ul class="plain-list stack tight">
        {#each missing as { name, consequence } (name)}<li><b>{name}.</b> {consequence}</li>{/each}
      </ul>
      <p>For everything to work, use a current Chrome, Edge or Firefox.</p>
    </Callout>
  </div>
{/if}
