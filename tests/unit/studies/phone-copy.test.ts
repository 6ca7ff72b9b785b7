import { expect, test } from 'vitest';
import { suitsPhones } from '../../../src/media/phone-copy';

test.each([
  ['High, 720p', 'avc1.64001f', 1280, 450_000, true],
  ['Main, 1080p', 'avc1.4D4028', 1920, 800_000, true],
  ['too many bits', 'avc1.64001f', 1280, 800_001, false],
  ['4K', 'avc1.640033', 3840, 450_000, false],
  ['4:4:4', 'avc1.f4001f', 1280, 450_000, false],
  ['ten bits', 'avc1.6e001f', 1280, 450_000, false],
  ['VP9', 'vp09.00.31.08', 1280, 450_000, false],
  ['unknown', null, 1280, 450_000, false],
])('a picture is kept only if phones play it and it is small: %s', (_, codec, side, bits, kept) =>
  expect(suitsPhones(codec, side, bits)).toBe(kept),
);
