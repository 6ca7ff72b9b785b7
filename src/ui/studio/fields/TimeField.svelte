<script lang="ts">
  import { clockTime } from '../../../methods/clock-time';
  import { timeSpanIn } from '../../../pack/seconds';
  import { attempt } from '../../attempt';

  interface Props {
    label: string;
    seconds: number;
    fits: (seconds: number) => boolean;
    ontime: (seconds: number) => void;
  }

  const { label, seconds, fits, ontime }: Props = $props();
  /** What is being typed, until the field is left. */
  let typed = $state<string>();
  let isWrong = $state(false);

  function type(text: string): void {
    typed = text;
    const time = attempt(() => timeSpanIn(text, text).startSeconds).value;
    isWrong = time === undefined || !fits(time);
    if (!isWrong) ontime(time!);
  }
</script>

<input
  aria-label={label}
  aria-invalid={isWrong}
  title={isWrong
    ? 'Type a time within the video, such as 9.5 or 1:09.5. The start comes before the end.'
    : label}
  autocomplete="off"
  bind:value={() => typed ?? clockTime(seconds, 1), type}
  onblur={() => ([typed, isWrong] = [undefined, false])}
/>

<style>
  input[aria-label] {
    width: 4.3rem;
    height: 1.875rem;
    padding-inline: 0.35rem;
    font-size: 0.8125rem;
    text-align: center;
  }
</style>
