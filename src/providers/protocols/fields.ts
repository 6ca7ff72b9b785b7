import { z } from 'zod';

// A paid reply must not be lost over an odd side field, so these fall back to undefined.
export const optionalCount = z.number().nonnegative().optional().catch(undefined);
export const optionalText = z.string().optional().catch(undefined);
