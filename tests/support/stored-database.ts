/**
 * Makes a database from a file of `tests/fixtures/databases`, and leaves it open as its release did.
 * It refers to nothing outside itself, so a journey can send it to a page.
 */
export async function plantDatabase({
  name = 'throughline',
  version,
  tables,
  localStorage: settings = {},
}) {
  const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const revived = (value) =>
    JSON.parse(JSON.stringify(value), (_, inner) =>
      inner?.typedArray ? new globalThis[inner.typedArray](bytesOf(inner.base64).buffer) : inner,
    );
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [table, { keyPath, records }] of Object.entries(tables)) {
      const store = opening.result.createObjectStore(table, { keyPath });
      for (const { key, value, blobBase64, blobType } of records) {
        const blob = blobBase64 && new Blob([bytesOf(blobBase64)], { type: blobType });
        store.put(blob || revived(value), keyPath ? undefined : key);
      }
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  for (const [key, value] of Object.entries(settings)) localStorage.setItem(key, value);
  Object.assign(globalThis, { plantedDatabase: opening.result });
}
