<script lang="ts">
  import type { KeyState } from '../../hosts/browser/store/key-store';
  import Callout from '../components/Callout.svelte';
  import { isFramed } from '../hosting/framed';
  import { keys } from '../models/keys';
  import Passphrase from '../models/Passphrase.svelte';

  const LABELS: Record<KeyState, string> = {
    tab: 'This tab only',
    unlocked: 'Remembered, unlocked in this tab',
    locked: 'Remembered, locked',
    unprotected: 'Remembered without a passphrase',
    none: 'Remembered, not in use',
  };
  const origins = $derived(isFramed ? [] : keys.origins());
  const hasPlainKey = $derived(!isFramed && keys.unprotectedOrigins().length > 0);
  let heading: HTMLElement;

  /** The control that had the focus is gone by then. */
  async function thenFocus(change: Promise<void> | void): Promise<void> {
    await change;
    heading.focus({ preventScroll: true });
  }
</script>

<section class="card stack" aria-label="API keys">
  <div>
    <h2 tabindex="-1" bind:this={heading}>API keys</h2>
    <p class="hint">
      A key goes only to the address beside it, and never into a run, an export or a backup.
    </p>
  </div>
  <ul class="plain-list ruled">
    {#each origins as origin (origin)}
      <li class="row spread">
        <span>{origin} <span class="badge">{LABELS[keys.stateOf(origin)]}</span></span>
        <button
          type="button"
          class="small"
          aria-label="Forget the key for {origin}"
          onclick={() => thenFocus(keys.forget(origin))}
        >
          Forget
        </button>
      </li>
    {:else}
      <li class="muted">None. Paste one when you <a href="#/test">test a model</a>.</li>
    {/each}
  </ul>
  {#if hasPlainKey}
    <Callout tone="warn">
      <p>
        An earlier version remembered keys as plain text, which any other site at {location.host} can
        read. Put yours under a passphrase, or forget it.
      </p>
    </Callout>
    <Passphrase
      verb="Protect"
      hint="The one that you chose before."
      use={(passphrase) => thenFocus(keys.protect(passphrase))}
    />
  {:else if origins.some((origin) => keys.stateOf(origin) === 'locked')}
    <Passphrase
      verb="Unlock"
      hint="Unlocks your keys for this tab."
      use={(passphrase) => thenFocus(keys.unlock(passphrase))}
    />
  {/if}
</section>
