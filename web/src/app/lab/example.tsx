import { api } from '../api';
import type { Created } from '../api.gen';
import { useLoad } from '../shell/load';
import { ErrorPage, Page } from '../shell/page';
import { address, navigate } from '../shell/router';

/** A report's link carries its game as a gzipped record, so it needs no saved study. */
async function unpack(packed: string): Promise<Blob> {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
    return await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).blob();
  } catch {
    throw new Error('The link is damaged, or was cut short. Open it from the report again.');
  }
}

export function ExamplePage() {
  const packed = address.value.hash.slice(1);
  const { error } = useLoad(async () => {
    const { id } = await api.post<Created>('/records', await unpack(packed));
    // Going back then leads to the report, and not to this page again.
    navigate(`/replay/${id}`, { replace: true });
  }, [packed]);
  if (error) return <ErrorPage title="This example did not open" text={error} />;
  return (
    <Page title="An example game">
      <h1>Opening the game…</h1>
    </Page>
  );
}
