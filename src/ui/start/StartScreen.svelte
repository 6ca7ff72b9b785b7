<script lang="ts">
  import { HOSTED_PROVIDERS } from '../../providers/list';
  import { router } from '../router.svelte';
  import ChooseModels from './ChooseModels.svelte';
  import FindProvider from './FindProvider.svelte';

  const provider = $derived(HOSTED_PROVIDERS.find(({ id }) => id === router.segments[1]));
</script>

{#if provider}
  {#key provider}<ChooseModels {provider} />{/key}
{:else}
  <FindProvider />
{/if}
