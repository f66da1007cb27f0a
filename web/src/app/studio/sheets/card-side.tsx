import { ImagePlus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, capital, classes } from '../../../kit';
import { api } from '../../api';
import { FileButton } from '../../shell/file-button';
import { svgAddress } from '../../shell/files';
import { useDebounced, useLoad } from '../../shell/load';
import type { Draft } from '../draft';
import { Choice } from '../fields';
import { useTask } from '../pane';
import type { CardPreview, CardRequest } from '../studio.gen';
import { columnOf, giveArt } from './art';

interface CardSideProps {
  draft: Draft;
  sheet: string;
  /** In the grid, and among the rows that the server has, where a blank one is -1. */
  row: number;
  index: number;
  /** The problems of this row. */
  notes: readonly string[];
  /** What is said of the selected column. */
  children: ComponentChildren;
}

const sizes = ['poker', 'bridge', 'mini', 'tarot', 'square', 'hex', 'round', 'poker landscape'];
const layouts = ['classic', 'art', 'text', 'token'];
const kinds = ['card', 'tile', 'token', 'pawn', 'die'];

/** A row as it will print, and how its sheet looks. */
export function CardSide({ draft, sheet, row, index, notes, children }: CardSideProps) {
  const { run, busy } = useTask();
  const [showBack, setShowBack] = useState(false);
  const change = draft.change.value;
  const wanted = useMemo((): CardRequest => ({ ...change, sheet, row: index }), [change, index]);
  const request = useDebounced(wanted, 90);
  const card = useLoad(
    async () => (request.row < 0 ? undefined : api.post<CardPreview>(`${draft.route}/preview/card`, request)),
    [request, draft.offline.value],
  );
  const { item, design } = draft.work.value;
  const svg = showBack ? card.value?.back : card.value?.face;
  const name = draft.sheets.value.get(sheet)?.[row || 1]?.[Math.max(0, columnOf(draft, sheet, 'name'))] || 'This row';
  const entry = (list: 'looks' | 'pieces') => design?.[list].find(({ name }) => name === sheet)?.fields;
  const look = (key: string) => ({ draft, path: ['looks', sheet, key], value: entry('looks')?.[key] ?? '' });
  return (
    <section class="studio-card studio-scroll" aria-label="The card as it will print">
      <figure
        class={classes(Boolean(card.error) && 'stale')}
        data-row={row || 1}
        aria-busy={card.loading || request !== wanted}
      >
        {svg ? (
          <img src={svgAddress(svg)} alt={`${name}, as ${showBack ? 'its back' : 'it'} will print`} draggable={false} />
        ) : (
          <p class="app-soft">{index < 0 ? 'Type in this row, and its card appears here.' : ''}</p>
        )}
      </figure>
      <div class="app-stack">
        <div class="app-row wrap">
          {item.kind === 'prototype' && (
            <FileButton
              small
              accept=".png,.jpg,.jpeg,.svg"
              onFile={(file) => run(() => giveArt(draft, sheet, row || 1, file))}
            >
              <ImagePlus size={15} aria-hidden /> {busy ? 'Saving…' : 'Choose art…'}
            </FileButton>
          )}
          {item.kind === 'prototype' && <span class="app-help studio-hover-only">or drop it</span>}
          <span class="app-grow" />
          <Button small aria-pressed={showBack} onClick={() => setShowBack(!showBack)}>
            Its back
          </Button>
        </div>
        {[...new Set([...notes, ...(card.error ? [card.error] : (card.value?.warnings ?? []))])].map((warning) => (
          <p key={warning} class="studio-problem warning">
            {capital(warning).replace(/Put it in art\/.*/, 'Drop the files on this page.')}
          </p>
        ))}
        {children}
        {design && (
          <div class="studio-fields">
            <Choice label="Size" choices={sizes} usual="usual" {...look('size')} />
            <Choice label="Layout" choices={layouts} usual="usual" {...look('layout')} />
            <Choice
              label="Piece"
              choices={kinds.slice(1)}
              usual="card"
              draft={draft}
              path={['pieces', sheet]}
              value={entry('pieces')?.kind ?? ''}
            />
          </div>
        )}
      </div>
    </section>
  );
}
