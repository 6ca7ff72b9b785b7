<script lang="ts">
  import TextField from './TextField.svelte';

  let { value = $bindable(), ...words }: { label: string; hint: string; value: string } = $props();
</script>

<TextField
  inputmode="url"
  placeholder="https://"
  spellcheck="false"
  required
  bind:value
  {...words}
/>
