const SMALLEST_SCALE = 0.7;
const STEP = 0.03;

/**
 * Makes the page's type smaller until a slide fits its frame, as a clicker cannot scroll. It never
 * grows again within one slide, which would make the slide jump about.
 */
export function fitType(content: HTMLElement): () => void {
  const { style } = document.documentElement;
  const frame = content.parentElement!;
  let scale = 1;
  let request = 0;

  function shrink(): void {
    style.setProperty('--slide-scale', String(scale));
    while (frame.scrollHeight > frame.clientHeight && scale > SMALLEST_SCALE) {
      style.setProperty('--slide-scale', String((scale -= STEP)));
    }
  }
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(shrink);
  });
  observer.observe(content);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(request);
    style.removeProperty('--slide-scale');
  };
}
