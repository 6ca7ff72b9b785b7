<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { roomInvitation, writeInvitation } from '../../studies/invitation';
  import type { Paper } from '../../studies/paper';
  import CopyButton from '../components/CopyButton.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import { publicPage } from '../components/public-page.svelte';
  import PublicPageField from '../components/PublicPageField.svelte';
  import QrCode from '../components/QrCode.svelte';
  import { takeLink } from '../studies/share/take-link';
  import { Task } from '../task.svelte';
  import JoinLayout from './JoinLayout.svelte';

  interface Props {
    paper: Paper;
    seat: number;
    /** Questions that are not to be asked. */
    without: number[];
    children: Snippet;
  }

  const { paper, seat, without, children }: Props = $props();
  /** A denser code is hard to scan from the back of a room. */
  const LONGEST_SCANNED_CHARACTERS = 1200;
  const checking = new Task();
  let links = $state.raw<{ worded: string; scanned: string }>();

  async function make(signal: AbortSignal): Promise<void> {
    const page = await publicPage.check(signal);
    const link = async (wording: boolean): Promise<string> =>
      takeLink(page, await writeInvitation(roomInvitation(paper, seat, wording, without)));
    const worded = await link(true);
    const fits = worded.length <= LONGEST_SCANNED_CHARACTERS;
    links = { worded, scanned: fits ? worded : await link(false) };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void checking.run(make);
  }

  untrack(() => (!publicPage.isElsewhere || publicPage.typed) && checking.run(make));
</script>

<JoinLayout>
  <p>Watch the videos here, and answer on your phone. At the end you get a code to hand in.</p>
  {#if links}
    <div class="stack tight fine">
      {#if links.scanned !== links.worded}
        <p class="muted">
          These questions do not fit in a QR code, so phones that scan it show only the letters. The
          link has the wording too.
        </p>
      {/if}
      <div class="row"><CopyButton label="Copy the link" text={links.worded} kind="small" /></div>
    </div>
  {:else}
    <form class="stack fine" onsubmit={submit}>
      <PublicPageField />
      <div><button disabled={checking.busy}>Check and show the code</button></div>
      <ErrorNote message={checking.error} />
    </form>
  {/if}
  <div class="stack tight fine">{@render children()}</div>
  {#snippet code()}{#if links}<QrCode text={links.scanned} label="QR code to join" />{/if}{/snippet}
</JoinLayout>
