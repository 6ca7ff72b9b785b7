<script lang="ts">
  import { CHAIN_STEPS } from '../../../lessons/chain-steps';
  import Presenter from '../present/Presenter.svelte';
  import { isPresenting } from '../present/presenting';

  const LAST = CHAIN_STEPS.length - 1;
  let reached = $state(0);
</script>

<Presenter
  title="How PC-DCoT works"
  position="{reached + 1} of {CHAIN_STEPS.length}"
  nextLabel={CHAIN_STEPS[reached + 1]?.title}
  actions={{
    next: () => (reached = Math.min(LAST, reached + 1)),
    back: () => (reached = Math.max(0, reached - 1)),
  }}
>
  <ol class="plain-list">
    {#each CHAIN_STEPS as { title, text, cost }, at (title)}
      <li class={['card stack tight', { ahead: isPresenting() && at > reached }]}>
        <h2><span aria-hidden="true">{at + 1}</span> {title}</h2>
        <p>{text}</p>
        <p class="hint">{cost}</p>
      </li>
    {/each}
  </ol>
</Presenter>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(16rem, 30%)), 1fr));
    gap: 0.75rem;
  }
  li {
    grid-template-rows: auto 1fr auto;
  }
  span {
    margin-right: 0.3rem;
    color: var(--accent);
  }
  .ahead {
    visibility: hidden;
  }
</style>
