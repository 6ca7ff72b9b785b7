<script lang="ts">
  import type { Topic } from '../../../lessons/tour/types';

  const { topic }: { topic: Topic } = $props();
  const { paper, level, dimension, title, definition, difficulty } = $derived(topic);
</script>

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
</style>
