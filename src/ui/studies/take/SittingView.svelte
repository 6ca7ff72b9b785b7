<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Sitting } from '../../../studies/sitting';
  import Callout from '../../components/Callout.svelte';
  import HandIn from './HandIn.svelte';
  import type { LiveSitting } from './live-sitting.svelte';
  import PlaybackCheck from './PlaybackCheck.svelte';
  import Practice from './Practice.svelte';
  import { noteAbsent } from './presence';
  import TestSteps from './TestSteps.svelte';
  import Welcome from './Welcome.svelte';

  /** `ending` takes the place of handing in. */
  const { live, ending }: { live: LiveSitting; ending?: Snippet<[Sitting]> } = $props();
  const sitting = $derived(live.shown);
  const stage = $derived(sitting?.stage);
  const step = $derived(live.left[0]);

  $effect(() => {
    const timer = setInterval(live.tick, 1000);
    return () => {
      clearInterval(timer);
      noteAbsent();
    };
  });
</script>

<svelte:window
  onpointerdown={live.stirred}
  onkeydowncapture={live.stirred}
  oninput={live.stirred}
  onwheel={live.stirred}
/>

<div class="stack">
  {#if live.unsaved}
    <Callout tone="warn">
      <p>This browser will not store your progress. You can go on, but do not reload the page.</p>
    </Callout>
  {/if}
  {#if sitting && stage === 'test' && step}
    <div><TestSteps {live} {step} condition={sitting.condition} /></div>
  {:else}
    {#key stage}
      <div
        class="stack slim"
        style:--stage-height="40vh"
        {@attach (page) => page.querySelector('h1')?.focus()}
      >
        {#if !sitting}
          <Welcome {live} />
        {:else if stage === 'check'}
          <PlaybackCheck {live} {sitting} />
        {:else if stage === 'practice'}
          <Practice ondone={live.goToTest} />
        {:else if ending}
          {@render ending(sitting)}
        {:else}
          <!-- Another tab may have gone on, and ended with more answers. -->
          {#key sitting.code}<HandIn {live} {sitting} />{/key}
        {/if}
      </div>
    {/key}
  {/if}
</div>
