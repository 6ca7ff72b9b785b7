import type { GivenFile } from '../components/given-files';

export const SAMPLE_ID = 'sample';

export async function fetchSampleFiles(): Promise<GivenFile[]> {
  const names: string[] = await (await fetchOwn('sample-files.json')).json();
  return Promise.all(
    names.map(async (path) => {
      const blob = await (await fetchOwn(`sample/${path}`)).blob();
      return { path, file: new File([blob], path, { type: blob.type, lastModified: 0 }) };
    }),
  );
}

async function fetchOwn(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(
    `The sample could not be fetched (${path}). Check your connection and try again.`,
  );
}
