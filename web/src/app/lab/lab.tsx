import './lab.css';
import { server } from '../api';
import { ErrorPage } from '../shell/page';
import { address } from '../shell/router';
import type { SectionProps } from '../shell/sections';
import { ExamplePage } from './example';
import { NewStudyPage } from './new-study';
import { StudyPage } from './study';
import { StudyListPage } from './study-list';

export default function LabPage({ path: [part, name = ''] }: SectionProps) {
  if (part === 'example') return <ExamplePage />;
  if (!server.value.owner) {
    return <ErrorPage title="The Lab is the owner's" text="Open the owner link, which “lusory owner” prints." />;
  }
  if (part === undefined) return <StudyListPage />;
  if (part === 'studies') return <StudyPage key={name} id={name} />;
  if (part !== 'new' || !name) return <ErrorPage title="No such page" />;
  const version = Number(address.value.searchParams.get('version'));
  return <NewStudyPage key={`${name} ${version}`} name={name} version={version} />;
}
