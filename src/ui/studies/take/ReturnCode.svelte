<script lang="ts">
  import { fileStem } from '../../../reports/file-stem';
  import type { Sitting } from '../../../studies/sitting';
  import CopyButton from '../../components/CopyButton.svelte';
  import TextField from '../../components/TextField.svelte';
  import { saveFile } from '../../save-file';

  const { sitting, isSpare }: { sitting: Sitting; isSpare?: boolean } = $props();
  const { title, participant, code = '' } = $derived(sitting);

  function save(): void {
    const name = `${fileStem(title)}-${participant}.txt`;
    const text = `Answers to a Throughline study. Send this file to its organiser.\n\n${code}\n`;
    saveFile({ name, type: 'text/plain', text });
  }
</script>

<TextField label="Your code" readonly rows={4} value={code} />
<div class="row">
  <CopyButton label="Copy the code" text={code} kind={isSpare ? undefined : 'primary'} />
  <button onclick={save}>Save as a file</button>
  {#if 'share' in navigator}
    <button onclick={() => navigator.share({ text: code }).catch(() => undefined)}>Send…</button>
  {/if}
</div>
