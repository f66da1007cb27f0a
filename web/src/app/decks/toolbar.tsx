import { Download } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Button, count, listOf, stored } from '../../kit';
import { server } from '../api';
import { setUpTable } from '../setup/preset';
import { useAction } from '../shell/load';
import { notify, Problem } from '../shell/notice';
import type { DeckCheck, Workshop } from './decks.gen';
import { download, importDeck, yamlOf } from './files';
import { startComparison, startTable } from './start';
import { type Kept, keep, nameOf } from './store';

const paper = stored('paper', /-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4');
const mostNamed = 4;

function some(names: readonly string[]): string {
  const more = names.length - mostNamed;
  return listOf(more > 0 ? [...names.slice(0, mostNamed), count(more, 'other')] : names);
}

function readiness(check: DeckCheck | undefined): string {
  if (!check) return 'Checking the deck…';
  if (check.problems.length > 0) return 'Mend the mistakes to play, test or print this deck.';
  if (check.text_only.length === 0) return 'Every card has its effects, so bots and the lab can use this deck.';
  return `People can play this deck now, by hand. Bots and the lab need effects on ${some(check.text_only)}.`;
}

interface ToolbarProps {
  id: string;
  kept: Kept;
  workshop: Workshop;
  check: DeckCheck | undefined;
}

/** What can be done with a whole deck. */
export function Toolbar({ id, kept, workshop, check }: ToolbarProps) {
  const { deck, original } = kept;
  const { run, busy, error } = useAction();
  const [warnings, setWarnings] = useState<readonly string[]>([]);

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
    const content = await forBots();
    if (original.manual) {
      throw new Error('Bots cannot play the original, which lacks effects. Make this the original, then change it.');
    }
    await startComparison(workshop, original, { name: `${nameOf(deck)} as edited`, content });
  };
  const rebase = async () => {
    const content = await forBots();
    keep(id, { ...kept, original: { name: `${nameOf(deck)} before the change`, content, manual: false } });
    notify('The lab will compare later changes with the deck as it is now.');
  };
  const save = (format: 'yaml' | 'csv' | 'pdf') => async () => setWarnings(await download(deck, format, paper.value));
  const button = (label: string, action: () => Promise<unknown>, kind?: 'primary') => (
    <Button kind={kind} aria-disabled={busy} onClick={() => run(action)}>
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
          <select
            aria-label="Paper"
            value={paper.value}
            onChange={(event) => {
              paper.value = event.currentTarget.value;
            }}
          >
            <option value="a4">A4</option>
            <option value="letter">Letter</option>
          </select>
        </fieldset>
      </div>
      <Problem text={error} />
      <Problem text={warnings.join('\n')} />
      <p class="app-help">{readiness(check)}</p>
    </div>
  );
}
