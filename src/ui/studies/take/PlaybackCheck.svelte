<script lang="ts">
  import type { Sitting } from '../../../studies/sitting';
  import Callout from '../../components/Callout.svelte';
  import Stage from '../stage/Stage.svelte';
  import type { LiveSitting } from './live-sitting.svelte';

  const { live, sitting }: { live: LiveSitting; sitting: Sitting } = $props();
  const { paper, media } = $derived(live.venue);
  const position = $derived(live.steps[0]!.video);
  const withSound = $derived(sitting.condition === 'full');
  let played = $state(false);
  let failure = $state<string>();
</script>

<div class="card stack">
  <h1 tabindex="-1">Check your picture{withSound ? ' and sound' : ''}</h1>
  <p>
    Play a few seconds.
    {withSound
      ? 'Turn the volume up, or put on headphones.'
      : 'Your videos have no sound, on purpose.'}
  </p>
  {#if failure}
    <Callout tone="warn" title="This video will not play">
      <p>{failure} You can try another browser, or go on and skip the videos that fail.</p>
    </Callout>
  {:else if media}
    <Stage
      {media}
      {position}
      video={paper.videos[position]!}
      condition={sitting.condition}
      onwatched={() => (played = true)}
      onfail={(reason) => (failure = reason)}
    />
  {/if}
  <div class="row">
    <button class="primary" disabled={!played} onclick={() => live.checked('passed')}>
      It works
    </button>
    <button onclick={() => live.checked('failed')}>It does not work; go on anyway</button>
  </div>
</div>
