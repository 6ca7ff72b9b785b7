<script lang="ts">
  interface Props {
    label: string;
    text: string;
    kind?: 'primary' | 'small';
  }

  const { label, text, kind }: Props = $props();
  let outcome = $state<{ text: string; message: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome = { text, message: 'Copied' };
    } catch {
      outcome = { text, message: 'The browser would not copy it. Select the text instead.' };
    }
  }
</script>

<button type="button" class={kind} onclick={copy}>{label}</button>
<span class="hint" role="status">{outcome?.text === text ? outcome.message : ''}</span>

<style>
  span:empty {
    position: absolute;
  }
</style>
