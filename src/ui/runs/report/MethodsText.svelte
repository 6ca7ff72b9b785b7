<script lang="ts">
  import { methodsFile } from '../../../reports/methods-paragraph';
  import CopyButton from '../../components/CopyButton.svelte';
  import Fold from '../../components/Fold.svelte';
  import { saveFile } from '../../save-file';

  const { text }: { text: string } = $props();
</script>

<section class="card">
  <Fold summary="Methods, for a paper">
    <div class="stack">
      {#each text.split('\n\n') as paragraph, at (at)}<p>{paragraph}</p>{/each}
      <div class="row">
        <CopyButton label="Copy the text" {text} kind="small" />
        <button type="button" class="small" onclick={() => saveFile(methodsFile(text))}>
          Save the text
        </button>
      </div>
    </div>
  </Fold>
</section>

<style>
  p {
    max-width: 50rem;
  }
</style>
