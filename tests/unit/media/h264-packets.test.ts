import fc from 'fast-check';
import { expect, test } from 'vitest';
import { h264PacketKind } from '../../../src/media/h264-packets';

const unit = (header: number) => [0, 0, 0, 3, header, 7, 128];
const kindOf = (...bytes: number[][]) => h264PacketKind(Uint8Array.from(bytes.flat()), 4);
const [PLAIN, REFERENCE, KEY, SEI, DELIMITER, PARAMETERS] = [0x01, 0x41, 0x65, 0x06, 0x09, 0x68];

test('only a packet of non-reference slices is disposable', () => {
  expect(kindOf(unit(DELIMITER), unit(SEI), unit(PLAIN), unit(PLAIN))).toBe('disposable');
  expect(h264PacketKind(Uint8Array.of(0, 2, PLAIN, 128), 2)).toBe('disposable');
  for (const other of [REFERENCE, KEY, PARAMETERS]) {
    expect(kindOf(unit(PLAIN), unit(other))).toBe('needed');
  }
  expect([kindOf(unit(SEI)), kindOf()]).toEqual(['needed', 'needed']);
});

test('a packet that is cut, or blank from any byte on, is malformed', () => {
  const whole = unit(PLAIN);
  for (let at = 1; at < whole.length; at++) {
    expect(kindOf(whole, whole.slice(0, at))).toBe('malformed');
    expect(kindOf([...whole].fill(0, at), whole)).toBe('malformed');
  }
});

test('whatever follows a reference slice, the packet is never left out', () => {
  const bytes = fc.array(fc.oneof(fc.nat(3), fc.nat(255)), { maxLength: 40 });
  fc.assert(
    fc.property(bytes, (rest) => kindOf(unit(REFERENCE), rest) !== 'disposable'),
    { seed: 1, numRuns: 500 },
  );
});
