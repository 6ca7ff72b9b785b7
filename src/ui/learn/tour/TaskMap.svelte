<script lang="ts">
  import { groupBy } from '../../../base/group-by';
  import { SERIESBENCH_DIMENSIONS } from '../../../lessons/tour/seriesbench-tasks';
  import { TOPICS } from '../../../lessons/tour/topics';
  import type { Topic } from '../../../lessons/tour/types';
  import { href } from '../../router.svelte';

  const PAPERS = [
    {
      paper: 'SeriesBench',
      title: 'Drama: SeriesBench’s 27 tasks',
      about: 'Questions on the episodes of a series, in five dimensions.',
    },
    {
      paper: 'DVBench',
      title: 'Data videos: DVBench’s five dimensions',
      about: 'Questions on stories that are told with moving charts. Animation has four layers.',
    },
  ];
  const linkTo = ({ slug }: Topic): string => href(['learn', 'tour'], { at: slug });
</script>

{#each PAPERS as { paper, title, about } (paper)}
  {const topics = $derived(TOPICS.filter((topic) => topic.paper === paper))}
  <section class="stack" aria-label={title}>
    <div>
      <h2>{title}</h2>
      <p class="muted">{about}</p>
    </div>
    <div class="abreast snug" style:--column-width="13rem">
      {#each groupBy(topics, ({ dimension }) => dimension) as [name, members] (name)}
        {const own = $derived(members.find(({ level }) => level === 'dimension'))}
        <div class="card stack tight">
          <h3>
            {#if own}<a href={linkTo(own)}>{name}</a>{:else}{name}{/if}
          </h3>
          <p class="hint">{own?.definition ?? SERIESBENCH_DIMENSIONS[name]}</p>
          <ul class="plain-list">
            {#each members.filter((topic) => topic !== own) as topic (topic)}
              <li><a href={linkTo(topic)}>{topic.title}</a></li>
            {/each}
          </ul>
        </div>
      {/each}
    </div>
  </section>
{/each}

<style>
  section {
    margin-top: 1.5rem;
  }
  .card {
    padding: 0.9rem;
  }
  li a {
    display: block;
    padding-block: 0.2rem;
    font-size: 0.875rem;
    text-decoration: none;
  }
  li a:hover {
    text-decoration: underline;
  }
</style>
