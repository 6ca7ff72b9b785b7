<script lang="ts">
  import { publishedFor } from '../../../lessons/published-chart';
  import { examplesOf, TOPICS } from '../../../lessons/tour/topics';
  import type { OpenPack } from '../../packs/open-pack.svelte';
  import { router } from '../../router.svelte';
  import Deck from '../deck/Deck.svelte';
  import type { Slide } from '../deck/slide';
  import AddToLesson from '../lessons/AddToLesson.svelte';
  import PublishedChart from '../results/PublishedChart.svelte';
  import WithSample from '../WithSample.svelte';
  import { tourSlide } from './tour-slides';

  const exampleAt = $derived(Number(router.query('example')) || 0);
  const slidesOf = (sample: OpenPack): Slide[] =>
    TOPICS.map((topic) => tourSlide(sample, topic, exampleAt));
</script>

{#snippet heading({ topic }: Slide)}
  {const { paper, level, dimension, title, definition, difficulty } = $derived(topic!)}
  <header class="beside-video">
    <div>
      <p class="hint">{paper} · {level === 'dimension' ? 'dimension' : `${dimension} ${level}`}</p>
      <h1>{title}</h1>
      <p class="definition">{definition}</p>
    </div>
    <div>
      <h2 class="hint">Why it is hard for a model</h2>
      <p>{difficulty}</p>
    </div>
  </header>
{/snippet}

<WithSample>
  {#snippet children(sample)}
    <Deck
      title="A tour of the tasks"
      slides={slidesOf(sample)}
      {heading}
      onward={{ label: 'See how models do', href: '#/learn/results' }}
    >
      {#snippet below({ topic, example })}
        {const count = $derived(examplesOf(sample.pack.questions, topic!).length)}
        <div class="row">
          {#if example}
            <span class="hint">Example {(exampleAt % count) + 1} of {count}</span>
            {#if count > 1}
              <button
                class="small"
                data-repeats
                onclick={() => router.change({ example: `${exampleAt + 1}` })}
              >
                Another example
              </button>
            {/if}
            <AddToLesson open={sample} question={example.question} />
          {:else}
            <p class="muted">The sample has no example of this.</p>
          {/if}
          <a href="#/learn">All tasks</a>
        </div>
        <details>
          <summary>How models did in the paper</summary>
          {#key topic}<PublishedChart {...publishedFor(topic!)} />{/key}
        </details>
      {/snippet}
    </Deck>
  {/snippet}
</WithSample>

<style>
  header {
    row-gap: 0.6rem;
  }
  h2 {
    line-height: 1.5;
  }
  .definition {
    font-size: 1.05rem;
  }
  a {
    margin-left: auto;
  }
</style>
