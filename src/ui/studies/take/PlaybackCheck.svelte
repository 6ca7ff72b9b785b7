<script lang="ts">
  import type { Sitting } from '../../../studies/sitting';
  import Stage from '../stage/Stage.svelte';
  import type { LiveSitting } from './live-sitting.svelte';

  const { live, sitting }: { live: LiveSitting; sitting: Sitting } = $props();
  const { paper, media } = $derived(live.venue);
  const withSound = $derived(sitting.condition === 'full');
  let played = $state(false);
</script>

<div class="card stack">
  <h1 tabindex="-1">Check your picture{withSound ? ' and sound' : ''}</h1>
  <p>
    Play a few seconds.
    {withSound
      ? 'Turn the volume up, or put on headphones.'
      : 'Your videos have no sound, on purpose.'}
  </p>
  {#if media}
    <Stage
      {paper}
      {media}
      position={live.steps[0]!.video}
      condition={sitting.condition}
      remedy="You can try another browser, or go on and skip the videos that fail."
      onwatched={() => (played = true)}
    />
  {/if}
  <div class="row">
    <button class="primary" disabled={!played} onclick={() => live.checked('passed')}>
      It works
    </button>
    <button onclick={() => live.checked('failed')}>It does not work; go on anyway</button>
  </div>
</div>
