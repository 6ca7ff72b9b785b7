<script lang="ts">
  import { methodsFile } from '../../../reports/methods-paragraph';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import Fold from '../../components/Fold.svelte';
  import { saveFile } from '../../save-file';
  import { Task } from '../../task.svelte';

  const { text }: { text: string } = $props();
  const copying = new Task();
  let copied = $state<string>();

  const copy = (): Promise<void> =>
    copying.run(async () => {
      await navigator.clipboard.writeText(text);
      copied = text;
    });
</script>

<section class="card">
  <Fold summary="Methods, for a paper" needed={false}>
    <div class="stack">
      {#each text.split('\n\n') as paragraph, at (at)}<p>{paragraph}</p>{/each}
      <div class="row">
        <button type="button" class="small" onclick={copy}>Copy the text</button>
        <button type="button" class="small" onclick={() => saveFile(methodsFile(text))}>
          Save the text
        </button>
        <span class="hint" role="status">{copied === text ? 'Copied' : ''}</span>
      </div>
      <ErrorNote
        message={copying.error && 'The browser would not copy it. Select the text, or save it.'}
      />
    </div>
  </Fold>
</section>

<style>
  p {
    max-width: 50rem;
  }
</style>
