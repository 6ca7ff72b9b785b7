<script lang="ts">
  import { countOf } from '../../../base/wording';
  import { GENERATED_CAVEAT, TWINS_EXPLAINED } from '../../../reports/notices';
  import type { Report } from '../../../reports/types';
  import LongList from '../../components/LongList.svelte';
  import { questionsHref, selectionKey } from '../selections';

  const { report }: { report: Report } = $props();
  // These two are said beside what they are about.
  const notices = $derived(
    [...report.notices.entries()].filter(
      ([, { message }]) => message !== GENERATED_CAVEAT && message !== TWINS_EXPLAINED,
    ),
  );
</script>

{#if notices.length}
  <section class="card" aria-label="Before you quote this score">
    <LongList items={notices} step={8}>
      {#snippet children([at, { severity, message, questionIds }])}
        <div>
          <span class={['badge', severity === 'warning' && 'warn']}>
            {severity === 'warning' ? 'Warning' : 'Note'}
          </span>
          <p class="breaks">
            {message}
            {#if questionIds.length}
              <a href={questionsHref(report.run.id, selectionKey.notice(at))}>
                See {countOf(questionIds.length, 'question')}
              </a>
            {/if}
          </p>
        </div>
      {/snippet}
    </LongList>
  </section>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 4.6rem minmax(0, 1fr);
    align-items: baseline;
    justify-items: start;
    gap: 0.5rem;
  }
</style>
