<script lang="ts">
  import AddressField from './AddressField.svelte';
  import { publicPage } from './public-page.svelte';
</script>

{#if publicPage.isElsewhere}
  <AddressField
    label="Public address of Throughline"
    hint="This page runs on your computer, which nobody else can reach. Give the address of a hosted copy."
    bind:value={publicPage.typed}
  />
{/if}
