import './studio.css';
import { server } from '../api';
import { ErrorPage } from '../shell/page';
import type { SectionProps } from '../shell/sections';
import { ItemList } from './item-list';
import { Workspace } from './workspace';

export default function StudioPage({ path: [name, ...rest] }: SectionProps) {
  if (!server.value.owner) {
    const text = 'To become the owner, open the link that Lusory prints when it starts.';
    return <ErrorPage title="The studio is for this server’s owner" text={text} />;
  }
  return name ? <Workspace key={name} name={name} path={rest} /> : <ItemList />;
}
