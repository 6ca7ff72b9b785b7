import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

// The content policy holds its hash, which a browser takes after turning line ends into \n.
export const BOOT_SCRIPT = readFileSync(new URL('boot.js', import.meta.url), 'utf8').replace(
  /\r/g,
  '',
);

/** Puts it before the first tag that fetches a file. */
export const bootScript = (): Plugin => ({
  name: 'throughline:boot-script',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { path }) =>
      path === '/index.html'
        ? html.replace('<link rel="icon"', (icon) => `<script>${BOOT_SCRIPT}</script>\n    ${icon}`)
        : html,
  },
});
