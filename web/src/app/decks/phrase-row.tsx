import { Pencil, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit';
import { plain } from './field';
import { blanksOf, type Context, phrasesOf, readPhrase, startPhrase, wordsFor, writePhrase } from './phrases';

interface MenusProps {
  /** A section of the vocabulary: a field of a card, or a blank. */
  section: string;
  label: string;
  text: string;
  /** Inside a phrase of the same section: that phrase's rank. */
  belowRank?: number;
  context: Context;
  onChange(text: string): void;
}

/** One phrase, as menus or as text to type. */
export function PhraseRow({ onRemove, ...props }: MenusProps & { onRemove(): void }) {
  const { section, label, text, context, onChange } = props;
  const [typing, setTyping] = useState(false);
  const help = readPhrase(section, text, context)?.phrase.help;
  return (
    <div class="decks-phrase">
      <b>{label}</b>
      <div class="decks-menus">
        {typing ? (
          <input
            class="app-grow"
            aria-label={label}
            value={text}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        ) : (
          <Menus {...props} />
        )}
        {help && <p class="app-help">{plain(help)}</p>}
      </div>
      <Button
        small
        kind="quiet"
        aria-label={`Type it: ${label}`}
        aria-pressed={typing}
        onClick={() => setTyping(!typing)}
      >
        <Pencil size={15} aria-hidden />
      </Button>
      <Button small kind="quiet" aria-label={`Remove: ${label}`} onClick={onRemove}>
        <X size={15} aria-hidden />
      </Button>
    </div>
  );
}

function Menus(props: MenusProps) {
  const { section, label, text, belowRank, context, onChange } = props;
  const phrases = phrasesOf(section, context, belowRank);
  if (phrases.length === 0) return <WordMenu {...props} />;
  const reading = readPhrase(section, text, context);
  const choose = (pattern: string) => {
    const phrase = phrases.find((it) => it.pattern === pattern);
    if (!phrase) return;
    // A phrase that holds another is put around the one that is there.
    const wraps = reading && (phrase.rank ?? 0) > (reading.phrase.rank ?? 0);
    onChange(
      startPhrase(
        phrase,
        context,
        wraps ? { phrase: { pattern: `{${section}}`, help: '' }, fillings: [text] } : reading,
      ),
    );
  };
  return (
    <>
      <select
        aria-label={label}
        value={reading?.phrase.pattern ?? ''}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {!reading && <option value="">{text}</option>}
        {phrases.map(({ pattern }) => (
          <option key={pattern} value={pattern}>
            {pattern.replace('{do}', '{step}').replace('{if}', '{condition}').replaceAll('{', '‹').replaceAll('}', '›')}
          </option>
        ))}
      </select>
      {reading &&
        blanksOf(reading.phrase).map((name, n) => (
          <Menus
            key={n}
            section={name}
            belowRank={name === section ? reading.phrase.rank : undefined}
            label={`${label}: ${name}`}
            text={reading.fillings[n] ?? ''}
            context={context}
            onChange={(filling) => onChange(writePhrase({ ...reading, fillings: reading.fillings.with(n, filling) }))}
          />
        ))}
    </>
  );
}

function WordMenu({ section, label, text, context, onChange }: MenusProps) {
  const words = wordsFor(section, context);
  if (!words) {
    return (
      <input
        aria-label={label}
        size={10}
        value={text}
        onInput={(event) => onChange(event.currentTarget.value.replace(/\s/g, ''))}
      />
    );
  }
  return (
    <select aria-label={label} value={text} onChange={(event) => onChange(event.currentTarget.value)}>
      {[...new Set([...words, text])].map((word) => (
        <option key={word} value={word}>
          {word}
        </option>
      ))}
    </select>
  );
}
