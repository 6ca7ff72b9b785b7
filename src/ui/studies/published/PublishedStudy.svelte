<script lang="ts">
  import { messageOf } from '../../../base/message-of';
  import { openPublished } from '../../../studies/published-study';
  import Callout from '../../components/Callout.svelte';
  import Progress from '../../components/Progress.svelte';
  import { venueOfLink } from '../take/link-venue';
  import { LiveSitting } from '../take/live-sitting.svelte';
  import SittingView from '../take/SittingView.svelte';
  import { keptSittings } from './kept-sittings';

  async function open(): Promise<LiveSitting> {
    const address = new URL(location.href);
    const { paper, media } = await openPublished(address, { fetch });
    document.title = paper.design.title;
    return LiveSitting.open(venueOfLink(paper, media, address.searchParams.get('n')), keptSittings);
  }

  let opening = $state.raw(open());
</script>

<main class="page-width">
  {#await opening}
    <div class="narrow"><Progress label="Opening the test…" /></div>
  {:then live}
    <SittingView {live} />
  {:catch error}
    <div class="stack narrow">
      <h1>This test could not be opened</h1>
      <Callout tone="bad">
        <p>{error instanceof TypeError ? 'Check your connection.' : messageOf(error)}</p>
        <p>Any answers that you have given are kept on this device.</p>
      </Callout>
      <div><button onclick={() => (opening = open())}>Try again</button></div>
    </div>
  {/await}
</main>
