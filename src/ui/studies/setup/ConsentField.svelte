<script lang="ts">
  import TextField from '../../components/TextField.svelte';

  let { value = $bindable() }: { value: string } = $props();
  const SUGGESTED =
    'Taking part is voluntary, and you may stop at any time. Your answers, answer times and how much you watch are recorded under a random name, and may be published in that form. To withdraw, tell the organiser that name.';
</script>

<TextField
  label="Consent text"
  hint="If there is any, people must agree to it before they start."
  rows={3}
  placeholder="None"
  bind:value
/>
{#if !value}
  <div>
    <button type="button" class="small" onclick={() => (value = SUGGESTED)}>Suggest a text</button>
  </div>
{/if}
