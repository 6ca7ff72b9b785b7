<script lang="ts">
  import type { KeyState } from '../../store/key-store';
  import { isFramed, keys } from '../models/keys';
  import Passphrase from '../models/Passphrase.svelte';

  const LABELS: Record<KeyState, string> = {
    tab: 'This tab only',
    unlocked: 'Remembered, unlocked in this tab',
    locked: 'Remembered, locked',
    unprotected: 'Remembered without a passphrase',
    none: 'Remembered, not in use',
  };
  const origins = $derived(isFramed ? [] : keys.origins());
</script>

<section class="card stack">
  <div>
    <h2>API keys</h2>
    <p class="hint">
      A key goes only to the address beside it, and never into a run, an export or a backup. A
      remembered key is encrypted with your passphrase.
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
          onclick={() => keys.forget(origin)}
        >
          Forget
        </button>
      </li>
    {:else}
      <li class="muted">None. Paste one when you <a href="#/test">test a model</a>.</li>
    {/each}
  </ul>
  {#if origins.some((origin) => keys.stateOf(origin) === 'locked')}
    <Passphrase verb="Unlock" hint="Unlocks your keys for this tab." use={keys.unlock} />
  {/if}
</section>
