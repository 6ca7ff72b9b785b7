<script lang="ts">
  import { questionGist } from './question-gist';
  import Scrollable from './Scrollable.svelte';

  const { text }: { text: string } = $props();
</script>

{#if questionGist(text) !== text}
  <details>
    <summary>The whole question</summary>
    <Scrollable label="The whole question" maxHeight="20rem"><pre>{text}</pre></Scrollable>
  </details>
{/if}
