<script lang="ts">
  import type { LessonItem } from '../../../lessons/lesson';
  import { fileKind } from '../../../pack/file-kinds';
  import { isLoopback, webAddress } from '../../../pack/remote/hosted-request';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import Field from '../../components/Field.svelte';
  import Progress from '../../components/Progress.svelte';
  import { RemoteFiles } from '../../packs/remote-files.svelte';
  import { Task } from '../../task.svelte';

  interface Props {
    pack: LessonItem['pack'];
    onhosted: (url: string | undefined) => void;
  }

  const { pack, onhosted }: Props = $props();
  const checking = new Task();
  const url = $derived(pack.url);
  let typed = $derived(url ?? '');

  function check(event: SubmitEvent): void {
    event.preventDefault();
    void checking.run(async (signal) => {
      if (!typed.trim()) return onhosted(undefined);
      const { href } = webAddress(typed);
      // An archive that can only be read whole is taken on trust.
      let isClosed = false;
      const agree = async (): Promise<boolean> => !(isClosed = true);
      const { remote } = await RemoteFiles.open(href, { signal, agree });
      const kinds = remote.downloads.members.map(({ path }) => fileKind(path));
      if (!isClosed && !kinds.some((kind) => kind === 'video' || kind === 'image')) {
        throw new Error(`${href} holds no video.`);
      }
      onhosted(href);
    });
  }
</script>

<form class="stack tight" onsubmit={check}>
  <Field
    label="Web address of “{pack.title}” (optional)"
    hint={url
      ? `${isLoopback(new URL(url)) ? 'Only this computer' : 'Whoever opens the link'} can download the videos from there.`
      : 'A link carries no videos. Without an address, whoever opens it is asked for the files.'}
  >
    {#snippet children(control)}
      <div class="trailing">
        <input inputmode="url" placeholder="https://…" bind:value={typed} {...control} />
        <button disabled={checking.busy || typed === (url ?? '')}>Check and use</button>
      </div>
    {/snippet}
  </Field>
  {#if checking.busy}<Progress label="Checking…" oncancel={() => checking.cancel()} />{/if}
  <ErrorNote message={checking.error} />
</form>
