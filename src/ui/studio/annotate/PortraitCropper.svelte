<script lang="ts">
  import Modal from '../fields/Modal.svelte';

  interface Props {
    frame: ImageBitmap;
    name: string;
    /** With the portrait as a data URL, or with nothing if the person gave up. */
    onfinish: (portrait?: string) => void;
  }

  const { frame, name, onfinish }: Props = $props();
  const PORTRAIT_PIXELS = 320;
  /** Shares: of the shorter side for the size, and of the room that is left for the position. */
  const box = $state({ size: 0.5, across: 0.5, down: 0.5 });
  const side = $derived(Math.max(1, box.size * Math.min(frame.width, frame.height)));
  const left = $derived(box.across * (frame.width - side));
  const top = $derived(box.down * (frame.height - side));

  function centre(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!event.buttons) return;
    const shown = event.currentTarget.getBoundingClientRect();
    const share = (pixels: number, whole: number): number => {
      const corner = (pixels * frame.width) / shown.width - side / 2;
      return Math.max(0, Math.min(1, corner / Math.max(1, whole - side)));
    };
    box.across = share(event.clientX - shown.left, frame.width);
    box.down = share(event.clientY - shown.top, frame.height);
  }

  function crop(): void {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = Math.min(PORTRAIT_PIXELS, Math.round(side));
    canvas
      .getContext('2d')!
      .drawImage(frame, left, top, side, side, 0, 0, canvas.width, canvas.height);
    onfinish(canvas.toDataURL('image/jpeg', 0.9));
  }
</script>

<Modal title="Crop a portrait{name && ` of ${name}`}" onclose={() => onfinish()}>
  <div
    class="frame"
    style:--shape={frame.width / frame.height}
    role="presentation"
    onpointerdown={centre}
    onpointermove={centre}
  >
    <canvas
      width={frame.width}
      height={frame.height}
      {@attach (canvas) => canvas.getContext('2d')!.drawImage(frame, 0, 0)}
    ></canvas>
    <div
      style:left="{(100 * left) / frame.width}%"
      style:top="{(100 * top) / frame.height}%"
      style:width="{(100 * side) / frame.width}%"
    ></div>
  </div>
  <div class="fields" style:--field-width="8rem">
    {#each [['size', 'Size'], ['across', 'Across'], ['down', 'Down']] as const as [field, label] (field)}
      {const min = $derived(field === 'size' ? 0.05 : 0)}
      <label class="stack tight">
        {label}<input type="range" {min} max="1" step="0.01" bind:value={box[field]} />
      </label>
    {/each}
  </div>
  <div class="row">
    <button class="primary" onclick={crop}>Use this portrait</button>
    <button onclick={() => onfinish()}>Close</button>
    <span class="hint">Drag the square over the face.</span>
  </div>
</Modal>

<style>
  .frame {
    position: relative;
    width: min(100%, 55vh * var(--shape));
    margin-inline: auto;
    overflow: hidden;
    cursor: move;
    touch-action: none;
  }
  canvas {
    display: block;
    width: 100%;
  }
  .frame div {
    position: absolute;
    aspect-ratio: 1;
    border: 2px solid white;
    box-shadow: 0 0 0 100vmax rgb(0 0 0 / 0.55);
  }
  input {
    accent-color: var(--accent);
  }
</style>
