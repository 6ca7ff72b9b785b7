<script lang="ts">
  import { isWithheld } from '../../../pack/question';
  import {
    describeLevels,
    hasCurve,
    LEVEL_CURVE_TITLE,
    levelCurveSvg,
  } from '../../../reports/charts/level-curve';
  import {
    coverageLabel,
    describeIntervalMethod,
    formatInterval,
    formatValue,
    STATUS_LABELS,
  } from '../../../reports/format';
  import { GENERATED_CAVEAT } from '../../../reports/notices';
  import { SUBMISSION_FILE } from '../../../reports/submission';
  import type { Report } from '../../../reports/types';
  import { STATUSES } from '../../../scoring/types';
  import Drawing from '../../charts/Drawing.svelte';
  import TaskForm from '../../components/TaskForm.svelte';
  import { questionsHref, selectionKey } from '../selections';

  const { report }: { report: Report } = $props();
  const [lead, ...others] = $derived(report.headline);
  // People are not cut off and do not fail, so zeros would only puzzle.
  const statuses = $derived(
    STATUSES.filter(
      (status) => report.counts[status] || report.run.settings.respondent.kind !== 'people',
    ),
  );
  const link = (key: string): string => questionsHref(report.run.id, key);
  const showsCurve = $derived(hasCurve(report.levels) && !report.run.diagnosis);
  const saveCard = async (): Promise<void> =>
    (await import('./save-result-card')).saveResultCard(report);
  const curveSvg = (widthPixels: number): string =>
    levelCurveSvg(report.levels, widthPixels, Math.round(Math.min(320, 150 + widthPixels / 4)))
      .text;
</script>

<section class="card stack" aria-label="Summary">
  {#if report.coverage.partial}<p class="partial">{coverageLabel(report)}</p>{/if}
  <div class={['figures', { curved: showsCurve }]}>
    {#if lead}
      <a class="lead" href={link(selectionKey.headline(lead.label))}>
        <span class="muted">{lead.label}</span>
        <b>{formatValue(lead.figure)}</b>
        <span>{formatInterval(lead.figure)}</span>
        <span class="hint">{describeIntervalMethod(lead.figure)}</span>
      </a>
    {:else if isWithheld(report.run)}
      <div class="stack tight">
        <h2>No score</h2>
        <p class="muted">
          The answers are withheld. Export {SUBMISSION_FILE} and send it to the benchmark.
        </p>
      </div>
    {/if}
    {#if showsCurve}
      <div class="curve">
        <Drawing title={LEVEL_CURVE_TITLE} lines={describeLevels(report.levels)} draw={curveSvg} />
      </div>
    {/if}
    <div class="others">
      {#each others as { label, figure } (label)}
        <a href={link(selectionKey.headline(label))}>
          <span class="hint">{label}</span>
          <b>{formatValue(figure)}</b>
          <span class="hint">{formatInterval(figure)}</span>
        </a>
      {/each}
    </div>
  </div>
  {#if report.run.pack.generated || showsCurve}
    <div class="row spread">
      <p class="muted grow">{report.run.pack.generated ? GENERATED_CAVEAT : ''}</p>
      {#if showsCurve}
        <TaskForm label="Save as a picture" kind="small" work={saveCard} />
      {/if}
    </div>
  {/if}
  <ul class="plain-list row counts" aria-label="Questions by status">
    {#each statuses as status (status)}
      <li>
        <a class={{ muted: !report.counts[status] }} href={link(selectionKey.status(status))}>
          <b>{report.counts[status].toLocaleString('en')}</b>
          {STATUS_LABELS[status]}
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  a {
    color: var(--text);
    text-decoration: none;
  }
  a.muted {
    color: var(--muted);
  }
  a:hover b {
    color: var(--accent);
    text-decoration: underline;
  }
  .partial {
    color: var(--warn);
    font-weight: 600;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 1.25rem 3rem;
  }
  .figures a {
    display: grid;
    align-content: start;
  }
  .lead {
    flex: 0 1 19rem;
  }
  .lead b {
    color: var(--accent);
    font-size: 3.25rem;
    line-height: 1.15;
    letter-spacing: -0.03em;
  }
  .others {
    display: grid;
    flex: 1 1 18rem;
    grid-template-columns: repeat(auto-fill, minmax(clamp(7.5rem, 14vw, 10rem), 1fr));
    gap: 1rem;
  }
  .others b {
    font-size: 1.35rem;
    line-height: 1.3;
  }
  .curved .others {
    flex-basis: 100%;
  }
  .curve {
    flex: 1 1 24rem;
  }
  .counts {
    column-gap: 1.75rem;
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
  }
</style>
