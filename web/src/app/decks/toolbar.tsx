import { Download } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Button, count, listOf } from '../../kit';
import { api, server } from '../api';
import { startStudy } from '../lab/study-list';
import { setUpTable } from '../setup/preset';
import { useAction } from '../shell/load';
import { notify, Problem } from '../shell/notice';
import { PaperSelect, paper } from '../shell/paper';
import { itemRoute } from '../studio/paths';
import type { Work } from '../studio/studio.gen';
import type { DeckCheck, Workshop } from './decks.gen';
import { download, importDeck, yamlOf } from './files';
import { makeOriginal, originalOf, sync } from './on-server';
import { startTable } from './start';
import { nameOf, type SavedDeck, saveDeck } from './store';

const mostNamed = 4;

function some(names: readonly string[]): string {
  const more = names.length - mostNamed;
  return listOf(more > 0 ? [...names.slice(0, mostNamed), count(more, 'other')] : names);
}

function readiness(check: DeckCheck | undefined): string {
  if (!check) return 'Checking the deck…';
  if (check.problems.length > 0) return 'Mend the mistakes to play, test or print this deck.';
  if (check.warnings.length > 0) return check.warnings.join(' ');
  if (check.text_only.length === 0) return 'Every card has its effects, so bots and the lab can use this deck.';
  return `People can play this deck now, by hand. Bots and the lab need effects on ${some(check.text_only)}.`;
}

interface ToolbarProps {
  id: string;
  saved: SavedDeck;
  workshop: Workshop;
  check: DeckCheck | undefined;
}

/** What can be done with a whole deck. */
export function Toolbar({ id, saved, workshop, check }: ToolbarProps) {
  const { deck } = saved;
  const { run, busy, error } = useAction();
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  // What was said of one state of the deck goes with the next edit.
  const [tried, setTried] = useState(deck);
  const attempt = (action: () => Promise<unknown>) => {
    setTried(deck);
    setWarnings([]);
    run(action);
  };

  // The check on show may lag behind the typing, so the deck is checked again on its way out.
  const finished = async () => importDeck(new File([await yamlOf(deck)], 'deck.yaml'));
  const forBots = async () => {
    const { yaml, text_only } = await finished();
    if (text_only.length > 0) throw new Error(`The lab's bots need effects on ${some(text_only)}.`);
    return yaml;
  };
  const play = async () => startTable(workshop, await finished());
  const chooseSeats = async () => setUpTable(workshop.game, { [workshop.option]: (await finished()).yaml });
  const compare = async () => {
    if (!server.value.owner) throw new Error("The Lab is for this server's owner. Download the deck, and pass it on.");
    await forBots();
    await sync(id);
    if (!saved.base) throw new Error('The lab needs this deck on the server. Reload the page to try that again.');
    const from = await originalOf(id);
    const original = await api.get<Work>(`${itemRoute(id)}?at=${from}`);
    if (!original.loads || !original.scripted) {
      throw new Error('Bots cannot play the original, which lacks effects. Make this the original, then change it.');
    }
    await startStudy(`${itemRoute(id)}/compare`, { from });
  };
  const rebase = async () => {
    const content = await forBots();
    if (saved.base) await makeOriginal(id);
    else saveDeck(id, { ...saved, original: { name: `${nameOf(deck)} before the change`, content, manual: false } });
    notify('The lab will compare later changes with the deck as it is now.');
  };
  const save = (format: 'yaml' | 'csv' | 'pdf') => async () => setWarnings(await download(deck, format, paper.value));
  const button = (label: string, action: () => Promise<unknown>, kind?: 'primary') => (
    <Button kind={kind} aria-disabled={busy} onClick={() => attempt(action)}>
      {label}
    </Button>
  );

  return (
    <div class="app-stack decks-toolbar">
      <div class="app-row wrap">
        {button('Play it', play, 'primary')}
        {button('Choose the seats…', chooseSeats)}
        {button('Compare with the original', compare)}
        {button('Make this the original', rebase)}
        <span class="app-grow" />
        <fieldset class="app-row wrap" aria-label="Download">
          <Download size={18} aria-hidden />
          {button('YAML', save('yaml'))}
          {button('CSV', save('csv'))}
          {button('PDF', save('pdf'))}
          <PaperSelect />
        </fieldset>
      </div>
      <Problem text={tried === deck ? (error ?? warnings.join('\n')) : undefined} />
      <p class="app-help">{readiness(check)}</p>
    </div>
  );
}
