import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative URLs let the build run from any sub-path of a static host.
  base: './',
  plugins: [svelte()],
  worker: { format: 'es' },
  // The dev server reloads the page when it first meets a dependency that only a worker imports.
  optimizeDeps: { include: ['comlink', 'mediabunny', '@huggingface/transformers'] },
  build: {
    outDir: 'dist/page',
    // The large chunks (WordNet, prices, the model runtime) load only when they are needed.
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { input: ['index.html', 'headless.html'] },
  },
});
