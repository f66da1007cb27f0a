import { api } from '../api';
import type { Created } from '../api.gen';
import { navigate } from '../shell/router';

/** Goes to the replay of a record: a file, or the record's JSON as an object. */
export async function openRecord(record: Blob | object, move?: number) {
  const { id } = await api.post<Created>('/records', record);
  navigate(`/replay/${id}${move === undefined ? '' : `?move=${move}`}`);
}
