<script lang="ts">
  import { keys } from '../models/keys';
</script>

<section class="card stack">
  <div>
    <h2>API keys</h2>
    <p class="hint">A key goes only to the address beside it, and never into a run or an export.</p>
  </div>
  <ul class="plain-list ruled">
    {#each keys.list() as { origin, remembered } (origin)}
      <li class="row spread">
        <span>
          {origin} <span class="badge">{remembered ? 'Remembered' : 'This tab only'}</span>
        </span>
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
</section>
