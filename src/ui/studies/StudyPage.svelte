<script lang="ts">
  import { sum } from '../../base/averages';
  import { countOf, listed } from '../../base/wording';
  import { CONDITION_LABELS } from '../../studies/conditions';
  import Lazy from '../components/Lazy.svelte';
  import RemoveButton from '../components/RemoveButton.svelte';
  import { href, router } from '../router.svelte';
  import { saveFile } from '../save-file';
  import { reminders } from '../storage/reminders';
  import SavePrompt from '../storage/SavePrompt.svelte';
  import CollectPanel from './collect/CollectPanel.svelte';
  import MergedFile from './collect/MergedFile.svelte';
  import type { OpenStudy } from './open-study.svelte';
  import ClassView from './results/ClassView.svelte';
  import RatingPanel from './results/RatingPanel.svelte';
  import ResultsPanel from './results/ResultsPanel.svelte';
  import ReviewPanel from './results/ReviewPanel.svelte';
  import SharePanel from './share/SharePanel.svelte';

  const { open }: { open: OpenStudy } = $props();
  const { study, paper, returns, id } = $derived(open);
  const { design, rating } = $derived(study);
  const tabs = $derived(['Share', 'Collect', 'Results', ...(rating ? [] : ['Review', 'Class'])]);
  const facts = $derived([
    rating
      ? `${countOf(rating.items.length, 'answer')} of ${countOf(rating.models.length, 'model')}`
      : listed(design.conditions.map((condition) => CONDITION_LABELS[condition])),
    `${countOf(study.questions.length, 'question')} on ${countOf(paper.videos.length, 'video')}`,
    countOf(returns.length, 'return'),
  ]);
  const tab = $derived(router.segments[2] ?? (returns.length ? 'results' : 'share'));

  async function save(): Promise<void> {
    saveFile(await open.organiserFile());
    reminders.settle(['study', id]);
  }

  async function remove(): Promise<void> {
    await open.remove();
    router.go(['studies']);
  }
</script>

{#if tab === 'projector'}
  <Lazy part={import('../class/ClassRoom.svelte')}>
    {#snippet children({ default: ClassRoom })}<ClassRoom {open} />{/snippet}
  </Lazy>
{:else}
  <div class="stack loose">
    <header class="stack">
      <div class="row spread">
        <div>
          <h1>{design.title}</h1>
          <p class="muted">{facts.join(' · ')}</p>
        </div>
        <div class="row">
          <button class="small" onclick={save}>Save the organiser’s file</button>
          <RemoveButton
            label="Remove the study"
            consequence="Its returns, reviews and reports go too. Without the organiser’s file, no return to it can be scored again."
            onremove={remove}
          />
        </div>
      </div>
      <nav class="tabs" aria-label="Study">
        {#each tabs as label (label)}
          {const name = $derived(label.toLowerCase())}
          <a href={href(['studies', id, name])} aria-current={name === tab ? 'page' : undefined}>
            {label}
          </a>
        {/each}
      </nav>
    </header>

    {#if tab !== 'class'}
      <SavePrompt
        subject={['study', id]}
        amounts={[returns.length, sum(returns.map(({ answers }) => answers.length))]}
        label="Save a copy"
        {save}
      >
        The returns that you collected are only in this browser.
      </SavePrompt>
    {/if}
    {#if tab === 'share'}
      <SharePanel {open} />
    {:else if tab === 'collect'}
      <MergedFile {open} />
      <CollectPanel {open} />
    {:else if !returns.some(({ answers }) => answers.length)}
      <p class="card">
        Nobody’s answers are in yet. <a href={href(['studies', id, 'share'])}>Share the study</a>,
        then
        <a href={href(['studies', id, 'collect'])}>collect the returns</a>.
      </p>
    {:else if rating}
      <RatingPanel {open} {rating} />
    {:else if tab === 'review'}
      <ReviewPanel {open} />
    {:else if tab === 'class'}
      <ClassView {open} />
    {:else}
      <ResultsPanel {open} />
    {/if}
  </div>
{/if}

<style>
  nav {
    column-gap: min(1.5rem, 3.5vw);
  }
</style>
