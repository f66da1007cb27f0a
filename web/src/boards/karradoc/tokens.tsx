import wings from 'game-icons/angel-wings';
import shield from 'game-icons/checked-shield';
import swords from 'game-icons/crossed-swords';
import die from 'game-icons/dice-eight-faces-eight';
import dragon from 'game-icons/spiked-dragon-head';
import { Icon, Pickable, titled } from '../../kit';
import type { Turn } from './turn';
import { type Props, type TokenKind, withAction } from './types';
import type { View } from './view.gen';

export const tokenNames = { capture: 'Capture', die: 'Die', rescue: 'Rescue', shield: 'Shield', mage: 'Dragon Mage' };
export const tokenIcons = { capture: swords, die, rescue: wings, shield, mage: dragon };

export function aboutToken(kind: TokenKind, view: View): string {
  return {
    capture: 'Pays for one attack. The game ends on points when the last one is used.',
    die: `Adds a roll (${view.die.join(', ')}) to a piece’s steps or strength, or answers an attack with a duel.`,
    rescue: `Once you have lost ${view.rescue_loss} points, brings a captured piece back to your home row. It takes your turn.`,
    shield: `Answers an attack: your piece escapes to a slot, and must come back within ${view.shield_turns} turns.`,
    mage: 'With your move, or in answer to an attack: your opponent cannot attack on their next turn.',
  }[kind];
}

const whenToPlay = {
  capture: 'To play it, pick a piece and then an enemy within its reach.',
  die: 'For speed, pick a piece first. One Die a turn may add steps.',
  rescue: 'It is played in place of a move, once you have lost enough.',
  shield: 'It is played when you are attacked, and needs a free slot.',
  mage: 'To play it with a move, pick a piece first.',
};

export function Token({ kind }: { kind: TokenKind }) {
  return (
    <span class={`karradoc-token ${kind}`}>
      <Icon path={tokenIcons[kind]} size={30} />
      {tokenNames[kind]}
    </span>
  );
}

/** The viewer's own tokens. Touching one plays it, or opens its choices. */
export function Hand({ view, moves, play, turn, hand }: Props & { turn: Turn; hand: readonly TokenKind[] }) {
  const playing = (action: 'speed' | 'duel' | 'mage') => {
    const [move] = withAction(moves, action);
    return move && (() => play(move.move));
  };
  const opening = (kind: 'rescue' | 'shield') =>
    withAction(moves, kind).length > 0 && (() => turn.choose(turn.choosing === kind ? undefined : kind));
  const { aimed } = turn;
  const picks = {
    capture: aimed?.detail?.action === 'attack' && (() => play(aimed.move)),
    die: playing('duel') ?? (!aimed?.detail?.tokens?.includes('die') && playing('speed')),
    rescue: opening('rescue'),
    shield: opening('shield'),
    mage: playing('mage') ?? turn.toggleMage,
  };
  const inUse = (kind: TokenKind) => kind === turn.choosing || (kind === 'mage' && turn.withMage);
  return hand.map((kind, i) => (
    <Pickable
      key={`${kind} ${i - hand.indexOf(kind)}`}
      label={`${tokenNames[kind]} token`}
      onPick={picks[kind]}
      selected={(hand.indexOf(kind) === i && inUse(kind)) || undefined}
      why={moves.length > 0 && whenToPlay[kind]}
      tip={titled(tokenNames[kind], aboutToken(kind, view))}
    >
      <Token kind={kind} />
    </Pickable>
  ));
}
