import fc from 'fast-check';

/** The bytes with a few changed, inserted or removed within the first `reach`, or cut short. */
export function damaged(bytes: Uint8Array, reach = bytes.length) {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...new TextEncoder().encode('0919-.e",[]{}')));
  const edit = fc.tuple(
    fc.noBias(fc.nat(reach - 1)),
    fc.constantFrom(0, 1, 1, 1, 3),
    fc.array(byte, { maxLength: 1 }),
  );
  const edited = fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const result = [...bytes];
    for (const [at, removed, inserted] of edits) result.splice(at, removed, ...inserted);
    return Uint8Array.from(result);
  });
  const cut = fc.integer({ min: 1, max: bytes.length }).map((length) => bytes.slice(0, length));
  return fc.oneof({ arbitrary: edited, weight: 9 }, { arbitrary: cut, weight: 1 });
}
