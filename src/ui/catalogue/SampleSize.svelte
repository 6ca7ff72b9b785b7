<script lang="ts">
  import { countOf, fileSize } from '../../base/wording';
  import { videosLabel } from '../../evaluation/describe-settings';
  import { videosAsked } from '../../evaluation/neighbours';
  import { planRun } from '../../evaluation/plan-run';
  import { hasVideoIn } from '../../evaluation/select-questions';
  import ErrorNote from '../components/ErrorNote.svelte';
  import NumberField from '../components/NumberField.svelte';
  import { Gradual } from '../gradual.svelte';
  import { heavy } from '../heavy';
  import type { OpenPack } from '../packs/open-pack.svelte';
  import { href, router } from '../router.svelte';
  import { formDefaults } from '../test/typed-settings';

  const { open }: { open: OpenPack } = $props();
  const FIRST_SAMPLE = 50;
  let limit = $state<number | null>(FIRST_SAMPLE);
  const isTyped = $derived(!Number.isNaN(limit));

  const planned = new Gradual((signal) => {
    const { id: packId, pack } = open;
    const settings = { ...formDefaults(pack, false), limit: isTyped ? limit : FIRST_SAMPLE };
    const source = { packId, pack, probes: new Map() };
    return heavy({ planRun }, signal)(source, settings, { id: '', createdAtMs: 0 });
  });
  const run = $derived(isTyped ? planned.value : undefined);
  const bytes = $derived(run ? open.bytesToFetch(run.videos) : 0);
  const total = $derived(open.pack.questions.length);
  const askable = $derived(open.pack.questions.filter(hasVideoIn(open.pack)));
  const absent = $derived(total - askable.length);
  // An archive may hold other splits' videos too.
  const allBytes = $derived(open.bytesToFetch(videosAsked(askable).map((id) => ({ id }))));

  function go(event: SubmitEvent): void {
    event.preventDefault();
    router.go(['test', open.id], { questions: String(limit ?? 'all') });
  }
</script>

<form class="stack" onsubmit={go}>
  <div class="choice">
    <NumberField
      label="How many questions"
      hint="Leave it empty for all."
      whenEmpty="All {total.toLocaleString('en')}"
      bind:value={limit}
    />
    <div class="inset size" role="status" aria-busy={planned.isStale}>
      {#if run}
        <p><b>{bytes ? fileSize(bytes) : 'Nothing'}</b> to fetch</p>
        <p class="hint">
          {countOf(run.questions.length, 'question')} on {videosLabel(run)}.
          {#if allBytes > bytes}All the questions need {fileSize(allBytes)}.{/if}
        </p>
      {/if}
    </div>
  </div>
  {#if absent}
    <p class="muted">
      {countOf(absent, 'question has', 'questions have')} no video yet, and cannot be asked.
      <a href={href(['packs', open.id])}>Add the missing videos</a>
    </p>
  {/if}
  <ErrorNote message={planned.error} />
  <div><button class="primary" disabled={!isTyped}>Choose a model</button></div>
</form>

<style>
  .choice {
    display: grid;
    gap: 1rem 2rem;
  }
  .size {
    align-content: center;
    min-height: 4.75rem;
  }
  b {
    font-size: 1.5rem;
    font-weight: 600;
  }
  @media (min-width: 40rem) {
    .choice {
      grid-template-columns: 13rem 1fr;
    }
  }
</style>
