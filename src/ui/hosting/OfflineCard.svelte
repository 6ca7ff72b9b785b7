<script lang="ts">
  import Callout from '../components/Callout.svelte';
  import Progress from '../components/Progress.svelte';
  import { fileSize } from '../wording';
  import { offlineCopy as copy } from './offline-copy.svelte';
  import type { Part } from './release';

  const ROWS: { part: Part; name: string; about: string }[] = [
    { part: 'page', name: 'The page', about: 'Every screen, with your stored packs and runs.' },
    { part: 'sample', name: 'The sample', about: 'For Learn and the test that you take yourself.' },
    { part: 'cpu-runtime', name: 'The model runtime', about: 'Comes with your first local model.' },
    {
      part: 'decoders',
      name: 'The extra decoders',
      about: 'Come with your first AVI, WMV, GIF or the like.',
    },
  ];

  const id = $props.id();
  void copy.look();
</script>

<section class="card stack" aria-labelledby={id}>
  <div>
    <h2 {id}>Offline use</h2>
    <p class="hint">
      {copy.isPossible
        ? 'What is ready works without a connection. A model behind an API still needs one.'
        : 'This browser keeps no offline copy here, as in some private windows. The page works while you are connected.'}
    </p>
  </div>
  {#if copy.isPossible}
    <ul class="plain-list ruled">
      {#each ROWS as { part, name, about } (part)}
        {const bytes = $derived(copy.missingBytes(part))}
        {const label = $derived(`Keep it${bytes ? ` (${fileSize(bytes)})` : ''}`)}
        <li class="trailing">
          <div>
            <strong>{name}</strong>
            <p class="hint">{about}</p>
          </div>
          {#if copy.isReady(part)}
            <span class="badge good">Ready</span>
          {:else}
            <button
              type="button"
              class="small"
              aria-label="{name}: {label}"
              disabled={copy.isFetching}
              onclick={() => copy.keep([part])}
            >
              {label}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if copy.isFetching}
      <Progress
        label="Saving for offline use…"
        fraction={copy.fraction}
        oncancel={copy.isReady('page') ? () => copy.cancel() : undefined}
      />
    {:else if copy.hasFailed}
      <Callout tone="warn">
        <p>Not all could be saved. Check your connection and free disk space, then try again.</p>
      </Callout>
    {/if}
  {/if}
  <p class="hint">
    The extra decoders are FFmpeg, under the GPL.
    <a href="ffmpeg-licence.txt" target="_blank">See its licence and source</a>.
  </p>
</section>
