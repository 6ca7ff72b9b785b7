<script lang="ts">
  import { UNASKED_BYTES } from '../../pack/remote/hosted-request';
  import { fileSize } from '../wording';
  import Callout from './Callout.svelte';
  import { linkDownload } from './link-download.svelte';
  import Progress from './Progress.svelte';

  const { label }: { label: string } = $props();
  const { question } = $derived(linkDownload);
</script>

{#if question}
  <Callout title="This link needs a large download">
    <p>
      It takes more than {fileSize(UNASKED_BYTES)} from <b>{question.host}</b>. If you do not want
      that, close this tab.
    </p>
    <div>
      <button type="button" class="primary" onclick={() => question.agree()}>
        Go on downloading
      </button>
    </div>
  </Callout>
{:else}
  <Progress {label} />
{/if}
