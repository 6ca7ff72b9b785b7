<script lang="ts">
  import type { NamedBlob } from '../../../authoring/publish/pack-files';
  import { fileStem } from '../../../reports/file-stem';
  import type { Study } from '../../../studies/study';
  import TaskForm from '../../components/TaskForm.svelte';
  import { saveBlob } from '../../save-file';
  import { fileSize } from '../../wording';
  import { makeStudyFile } from './make-study-file';

  /** Saves what participants are shown, as one zip. It is made once. */
  interface Props {
    study: Study;
    label: string;
    ending: string;
    primary?: boolean;
    /** The files of a page that shows it. */
    page?: () => Promise<NamedBlob[]>;
    onsaved?: () => void;
  }

  const { study, label, ending, primary, page, onsaved }: Props = $props();
  const name = $derived(fileStem(study.design.title) + ending);
  let zip = $state.raw<Blob>();

  async function make(signal: AbortSignal, onProgress: (done: number) => void): Promise<void> {
    zip ??= await makeStudyFile(study, signal, onProgress, await page?.());
    saveBlob(name, zip);
    onsaved?.();
  }
</script>

<TaskForm {label} kind={{ primary }} doing="Making phone-sized copies…" work={make} stopsOnLeaving>
  {#snippet beside()}
    <span class="hint" role="status">{zip ? `Saved ${name}, ${fileSize(zip.size)}` : ''}</span>
  {/snippet}
</TaskForm>
