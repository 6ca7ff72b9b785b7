<script lang="ts">
  import { FIRST_TOPICS } from '../../../lessons/tour/topics';
  import PageHead from '../../components/PageHead.svelte';
  import type { OpenPack } from '../../packs/open-pack.svelte';
  import Deck from '../deck/Deck.svelte';
  import type { Slide } from '../deck/slide';
  import WithSample from '../WithSample.svelte';
  import TaskMap from './TaskMap.svelte';
  import { tourSlide } from './tour-slides';

  const slidesOf = (sample: OpenPack): Slide[] =>
    FIRST_TOPICS.map((topic) => tourSlide(sample, topic)).filter(({ example }) => example);
</script>

<PageHead title="Can you follow the story better than a model?">
  Watch, answer, and see the evidence. These are the kinds of question that two benchmarks put to
  video models. You need no key.
</PageHead>
<WithSample>
  {#snippet children(sample)}
    <Deck
      title="First questions"
      slides={slidesOf(sample)}
      tallied
      onward={{ label: 'Now see what a model gets', href: '#/learn/see' }}
    >
      {#snippet below({ topic })}
        <p class="muted">
          <b>{topic!.title}.</b>
          {topic!.definition} <b>Why a model finds it hard:</b>
          {topic!.difficulty}
        </p>
      {/snippet}
    </Deck>
  {/snippet}
</WithSample>
<TaskMap />
