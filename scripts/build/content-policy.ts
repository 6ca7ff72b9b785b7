import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { PAGE_POLICY } from '../../src/safety/content-policy';

const CHARSET = '<meta charset="utf-8" />';
const ZOD = fileURLToPath(new URL('zod-without-eval.ts', import.meta.url));

/** Puts the policy into each built page. The dev server needs inline styles, so it goes without. */
export const contentPolicy = (): Plugin => ({
  name: 'content-policy',
  apply: 'build',
  config: () => ({ resolve: { alias: [{ find: /^zod$/, replacement: ZOD }] } }),
  transformIndexHtml(html, { filename }) {
    if (!html.includes(CHARSET)) throw new Error(`${filename} must start with ${CHARSET}`);
    const policy = `<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />`;
    return html.replace(CHARSET, `${CHARSET}\n    ${policy}`);
  },
});
