<script lang="ts">
  import { countOf } from '../../../base/wording';
  import { isRecorded } from '../../../lessons/recordings';
  import type { Chart } from '../../../reports/charts/types';
  import { conclusionOf } from '../../../reports/comparison/conclusion';
  import { accuracyFigure } from '../../../reports/figures';
  import { CONDITION_LABELS } from '../../../studies/conditions';
  import { againstKey, peopleAhead } from '../../../studies/distribution';
  import { besideModels, besideSheet, peopleSheet } from '../../../studies/result-sheets';
  import IntervalChart from '../../charts/IntervalChart.svelte';
  import { href } from '../../router.svelte';
  import type { OpenStudy } from '../open-study.svelte';
  import { Beside } from './beside.svelte';
  import BesideFields from './BesideFields.svelte';
  import QuestionList from './QuestionList.svelte';
  import SheetCard from './SheetCard.svelte';
  import TidyButton from './TidyButton.svelte';

  const { open }: { open: OpenStudy } = $props();
  const beside = new Beside(() => open);
  const { people, model, models, distributions } = $derived(beside);
  const groups = $derived(
    open.people.map((each) => ({ ...each, name: CONDITION_LABELS[each.condition] })),
  );
  const peopleName = $derived(`People (${CONDITION_LABELS[people.condition].toLowerCase()})`);
  const waiting = $derived(open.toReview.filter(({ key }) => !open.verdicts.has(key)).length);
  const paired = $derived(model && besideModels(people, models)[models.indexOf(model)]!);
  const chart: Chart | undefined = $derived(
    paired && {
      title: `Accuracy on the ${countOf(paired.pairs.length, 'question')} that both answered`,
      scale: 'percent',
      rows: [
        { label: peopleName, ...accuracyFigure(paired.pairs.map(({ b }) => b)) },
        { label: beside.nameOf(model!), ...accuracyFigure(paired.pairs.map(({ a }) => a)) },
      ],
    },
  );
</script>

<SheetCard sheet={peopleSheet(groups, open.verdicts)}>
  {#each groups as { run, name } (run.id)}
    {const notes = $derived(run.notes.filter((note) => !open.study.notes.includes(note)))}
    {#if notes.length}
      <p class="muted">{groups.length > 1 ? `${name}: ` : ''}{notes.join(' ')}</p>
    {/if}
  {/each}
  {#if waiting}
    {const all = $derived(open.toReview.length)}
    <p>
      <a href={href(['studies', open.id, 'review'])}>
        Review {waiting < all ? `the last ${waiting} of` : ''}
        {countOf(all, 'typed answer')}
      </a>
      for a reviewed score beside the strict one.
    </p>
  {/if}
  <div class="row">
    {#each groups as { run, name } (run.id)}
      <a class="button" href={href(['runs', run.id])}>
        Full report{groups.length > 1 ? `: ${name}` : ''}
      </a>
    {/each}
    <TidyButton {open} />
  </div>
</SheetCard>

<BesideFields {open} {beside} />
{#if model && paired && chart}
  {const named = $derived(models.map((each) => ({ ...each, name: beside.nameOf(each) })))}
  <SheetCard sheet={besideSheet(people, named, open.verdicts)}>
    {#if paired.pairs.length}
      <h3>{chart.title}</h3>
      <IntervalChart {chart} />
    {/if}
    <p>
      {conclusionOf(paired, beside.nameOf(model), peopleName)}
      {#if !isRecorded(model.run)}
        <a href={href(['compare'], { a: model.run.id, b: people.run.id })}>Compare them in full</a>.
      {/if}
    </p>
  </SheetCard>
{/if}
<div class="abreast" style:--column-width="24rem" style:align-items="start">
  {#if model}
    <QuestionList
      title="People right, model wrong"
      note="More than half of the people are right, and {beside.nameOf(model)} is wrong."
      items={peopleAhead(distributions)}
    />
  {/if}
  <QuestionList
    title="People against the key"
    note="Most of two or more people gave another answer. Check these questions and their keys."
    items={againstKey(distributions)}
  />
</div>
