import './lab.css';
import { gameNamed, server } from '../api';
import { DeadEnd } from '../shell/page';
import type { SectionProps } from '../shell/sections';
import { ExamplePage } from './example';
import { NewStudyPage } from './new-study';
import { ShelfPage } from './shelf';
import { StudyPage } from './study';

export default function LabPage({ path: [part, name = ''] }: SectionProps) {
  if (part === 'example') return <ExamplePage />;
  if (!server.value.owner) {
    return <DeadEnd title="The Lab is the owner's" text="Open the owner link, which “lusory owner” prints." />;
  }
  if (part === undefined) return <ShelfPage />;
  if (part === 'studies') return <StudyPage key={name} id={name} />;
  const game = part === 'new' && gameNamed(name);
  return game ? <NewStudyPage key={name} game={game} /> : <DeadEnd title="No such page" />;
}
