import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

// A browser hashes an inline script after it has turned its line ends into \n.
export const BOOT_SCRIPT = readFileSync(new URL('boot.js', import.meta.url), 'utf8').replace(
  /\r/g,
  '',
);

/** What allows that script, and no other, in a content security policy. */
export const BOOT_SCRIPT_SOURCE = `'sha256-${createHash('sha256').update(BOOT_SCRIPT).digest('base64')}'`;

export const bootScript = (): Plugin => ({
  name: 'throughline:boot-script',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { path }) =>
      path === '/index.html'
        ? html.replace(/<link rel="icon"/, (icon) => `<script>${BOOT_SCRIPT}</script>\n    ${icon}`)
        : html,
  },
});
