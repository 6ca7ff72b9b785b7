<script lang="ts">
  import Field from '../../components/Field.svelte';
  import { publicPage } from './public-page.svelte';
</script>

{#if publicPage.isElsewhere}
  <Field
    label="Public address of Throughline"
    hint="This page runs on your computer, which nobody else can reach. Give the address of a hosted copy."
  >
    {#snippet children(control)}
      <input inputmode="url" placeholder="https://" bind:value={publicPage.typed} {...control} />
    {/snippet}
  </Field>
{/if}
