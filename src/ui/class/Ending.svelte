<script lang="ts">
  import { countOf } from '../../base/wording';
  import { classRun, standings } from '../../studies/live/standing';
  import type { Named } from '../../studies/result-sheets';
  import { href } from '../router.svelte';
  import type { LiveClass } from './live-class.svelte';

  const { live, models }: { live: LiveClass; models: Named[] } = $props();
  const { id } = $derived(live.programme.paper.design);
  const takesCodes = $derived(live.room.way?.kind === 'codes');
  const rows = $derived(standings(classRun(live.programme, live.returns), models));
  const answered = $derived(
    new Set(live.returns.flatMap(({ answers }) => answers.map(({ question }) => question))).size,
  );
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
</script>

<div class="stack loose slim fills">
  {#if takesCodes}
    <h2 class="headline">Hand in your code</h2>
    <p>Copy the code on your phone, and send it the way that you were asked to.</p>
  {:else if rows[0]}
    {const { questions: most } = $derived(rows[0])}
    {const marked = $derived(answered > most ? `, of which ${most} can be marked` : '')}
    <div class="stack tight">
      <h2 class="headline">How the class did</h2>
      <p class="muted">
        {countOf(live.returns.length, 'phone')} answered {countOf(answered, 'question')}{marked}.
        What someone missed is not counted as wrong.
      </p>
    </div>
    <ul class="plain-list stack">
      {#each rows as { name, accuracy, questions, ofClass }, at (at)}
        <li class="trailing">
          <span>
            {name}
            {#if questions < most}
              <span class="hint">
                on {questions} of them, where the class has {percent(ofClass)}
              </span>
            {/if}
          </span>
          <b>{percent(accuracy)}</b>
          <span class="gauge"><i style:width={percent(accuracy)}></i></span>
        </li>
      {/each}
    </ul>
  {:else}
    <h2 class="headline">Thank you</h2>
  {/if}
  <div class="row">
    <a class="button primary" href={href(['studies', id, takesCodes ? 'collect' : 'results'])}>
      {takesCodes ? 'Collect the codes' : 'See the results'}
    </a>
    <button onclick={() => live.startAgain()}>Start again with another class</button>
  </div>
</div>

<style>
  li {
    row-gap: 0.25em;
    font-size: 1.15rem;
  }
  li + li {
    --gauge-colour: var(--control-line);
  }
  .gauge {
    height: 1em;
  }
</style>
