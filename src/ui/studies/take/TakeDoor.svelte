<script lang="ts">
  import { SELF_TEST } from '../../../studies/self-test';
  import { href, router } from '../../router.svelte';
  import { newStudyId } from '../study-store';
  import OpenStudyFile from './OpenStudyFile.svelte';
  import { unfinishedSelfTest } from './self-venue';
</script>

<div class="stack loose">
  <div class="card stack">
    <h1>Take the test yourself</h1>
    <p>
      Watch {SELF_TEST.videos} short videos from the sample, and answer up to
      {SELF_TEST.questionsPerVideo} of the questions that models get on each. You see your result at the
      end. Turn the sound on.
    </p>
    <div class="row">
      <button class="primary" onclick={() => router.go(['take', 'self', newStudyId()])}>
        Start the test
      </button>
      {#await unfinishedSelfTest() then id}
        {#if id}
          <a class="button" href={href(['take', 'self', id])}>Go on where you left off</a>
        {/if}
      {/await}
    </div>
  </div>
  <OpenStudyFile onopened={(id) => router.go(['take', 'file', id])} />
</div>
