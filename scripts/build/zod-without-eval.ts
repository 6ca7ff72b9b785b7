import { config } from 'zod/v4';

// Otherwise zod compiles its parsers with `new Function`, which the content policy forbids.
config({ jitless: true });

export * from 'zod/v4';
