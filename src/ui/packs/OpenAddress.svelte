<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { unlessAborted } from '../../base/cancelling';
  import { fileSize } from '../../base/wording';
  import { Blocked } from '../../pack/remote/hosted-request';
  import type { LargeDownload } from '../../pack/remote/open-remote';
  import { TokenNeeded } from '../../pack/remote/requests';
  import Callout from '../components/Callout.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import Progress from '../components/Progress.svelte';
  import { Task } from '../task.svelte';
  import HubToken from './HubToken.svelte';
  import type { OpenPack } from './open-pack.svelte';
  import { packLibrary } from './pack-library.svelte';

  interface Props {
    /** A URL or an `hf://` name. */
    address: string;
    /** The button's. */
    label: string;
    primary?: boolean;
    /** It is known to need a token, so that is asked for first. */
    gated?: boolean;
    onadded?: (pack: OpenPack) => void;
    /** Fields that come before the button. */
    children?: Snippet;
  }

  const { address, label, primary, gated, onadded, children }: Props = $props();
  const opening = new Task();
  let status = $state('');
  let needsToken = $state(false);
  let question = $state.raw<LargeDownload & { answer(isAgreed: boolean): void }>();
  let large = $state<{ arrivedBytes: number; totalBytes: number }>();

  function open(event: SubmitEvent): void {
    event.preventDefault();
    void opening.run(async (signal) => {
      [status, large] = ['Opening', undefined];
      async function agree(download: LargeDownload): Promise<boolean> {
        const asked = new Promise<boolean>((answer) => (question = { ...download, answer }));
        const isAgreed = await unlessAborted(asked, signal).finally(() => (question = undefined));
        if (isAgreed) large = { arrivedBytes: 0, totalBytes: download.bytes };
        return isAgreed;
      }
      function onBytes(bytes: number): void {
        if (!large) return;
        large.arrivedBytes += bytes;
        status = `Fetching: ${fileSize(large.arrivedBytes)}`;
      }
      const onStatus = (text: string): void => void (status = text);
      try {
        const pack = await packLibrary.addFromWeb(address, { signal, agree, onBytes, onStatus });
        onadded?.(pack);
      } catch (error) {
        needsToken = error instanceof TokenNeeded;
        if (!(error instanceof Blocked)) throw error;
        const remedy = 'If the host is not yours, download the files and add them from your disk.';
        throw new Error(`${error.message} ${remedy}`, { cause: error });
      }
    });
  }

  onDestroy(() => opening.cancel());
</script>

<form class="stack tight" onsubmit={open}>
  {#if gated}<HubToken />{/if}
  <div class="row bottom">
    {@render children?.()}
    <button class={{ primary }} disabled={opening.busy}>{label}</button>
  </div>
  {#if question}
    <Callout tone="warn">
      <p role="status">{question.what}</p>
      <div class="row">
        <button type="button" onclick={() => question?.answer(true)}>Fetch it</button>
        <button type="button" onclick={() => opening.cancel()}>Cancel</button>
      </div>
    </Callout>
  {:else if opening.busy}
    <Progress
      label="{status}…"
      fraction={large && large.arrivedBytes < large.totalBytes
        ? large.arrivedBytes / large.totalBytes
        : undefined}
      oncancel={() => opening.cancel()}
    />
  {/if}
  <ErrorNote message={opening.error} />
  {#if needsToken && !gated}<HubToken />{/if}
</form>
