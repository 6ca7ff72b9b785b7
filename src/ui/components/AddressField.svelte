<script lang="ts">
  import Field from './Field.svelte';

  let {
    label,
    hint,
    value = $bindable(),
  }: { label: string; hint: string; value: string } = $props();
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <input
      inputmode="url"
      placeholder="https://"
      spellcheck="false"
      required
      bind:value
      {...control}
    />
  {/snippet}
</Field>
