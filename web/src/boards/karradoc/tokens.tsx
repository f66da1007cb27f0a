import wings from 'game-icons/angel-wings';
import shield from 'game-icons/checked-shield';
import swords from 'game-icons/crossed-swords';
import die from 'game-icons/dice-eight-faces-eight';
import dragon from 'game-icons/spiked-dragon-head';
import boot from 'game-icons/wingfoot';
import { Icon, Pickable, titled } from '../../kit';
import type { Turn } from './turn';
import { type Props, type TokenKind, withAction } from './types';
import type { PlayerView, View } from './view.gen';

export const tokenIcons = { capture: swords, die, rescue: wings, shield, mage: dragon };

/** Whether a token is one of the game's five, and not a designer's new one. */
export const isUsual = (kind: string): kind is TokenKind => Object.hasOwn(tokenIcons, kind);

export const allTokens = (view: View) => [...view.tokens, ...(view.new_tokens ?? [])];
export const wholeHand = (side: PlayerView): string[] => [...side.hand, ...(side.new_hand ?? [])];
export const hasBoosts = (view: View) => allTokens(view).some(({ boost, total }) => boost && total > 0);

const tokenOf = (kind: string, view: View) => allTokens(view).find((token) => token.kind === kind);
export const tokenName = (kind: string, view: View) => tokenOf(kind, view)?.name ?? '';

/** "a Die", or "an Arrow". */
export function aToken(kind: string, view: View): string {
  const name = tokenName(kind, view);
  return `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
}

/** What a piece needs to go further or hit harder. */
export const anExtra = (view: View) => (hasBoosts(view) ? 'a second token' : aToken('die', view));

export function aboutToken(kind: string, view: View): string {
  const boost = tokenOf(kind, view)?.boost;
  if (!isUsual(kind)) return `Adds ${boost}.`;
  const use = {
    capture: 'Pays for one attack. The game ends on points when the last one is used.',
    die: `Adds a roll (${view.die.join(', ')}) to a piece’s steps or strength, or answers an attack with a duel.`,
    rescue: `Once you have lost ${view.rescue_loss} points, brings a captured piece back to your home row. It takes your turn.`,
    shield: `Answers an attack: your piece escapes to a slot, and must come back within ${view.shield_turns} turns.`,
    mage: 'With your move, or in answer to an attack: your opponent cannot attack on their next turn.',
  }[kind];
  return boost ? `${use} Or it adds ${boost}.` : use;
}

const whenToPlay = {
  capture: 'To play it, pick a piece and then an enemy within its reach.',
  die: 'For speed, pick a piece first. One token a turn may add steps.',
  rescue: 'It is played in place of a move, once you have lost enough.',
  shield: 'It is played when you are attacked, and needs a free slot.',
  mage: 'To play it with a move, pick a piece first.',
  other: 'Pick a piece first. For strength, then pick an enemy that is too strong without it.',
};

/** A token's face. A small one has only its picture. */
export function Token({ kind, view, small }: { kind: string; view: View; small?: boolean }) {
  return (
    <span class={`karradoc-token ${isUsual(kind) ? kind : 'new'}`}>
      <Icon path={isUsual(kind) ? tokenIcons[kind] : boot} size={small ? 15 : 30} />
      {!small && <span>{tokenName(kind, view)}</span>}
    </span>
  );
}

/** The viewer's own tokens. Touching one plays it, or opens its choices. */
export function Hand({ view, moves, play, turn, hand }: Props & { turn: Turn; hand: readonly string[] }) {
  const playing = (action: 'speed' | 'duel' | 'mage', boost?: string) => {
    const move = withAction(moves, action).find(({ detail }) => detail?.boost === boost);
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
  const boosting = (kind: string) => {
    const attack = turn.ways.find(({ detail }) => detail?.boost === kind);
    return attack ? () => play(attack.move) : playing('speed', kind);
  };
  const inUse = (kind: string) => kind === turn.choosing || (kind === 'mage' && turn.withMage);
  return hand.map((kind, i) => (
    <Pickable
      key={`${kind} ${i - hand.indexOf(kind)}`}
      label={`${tokenName(kind, view)} token`}
      onPick={(isUsual(kind) && picks[kind]) || boosting(kind)}
      selected={(hand.indexOf(kind) === i && inUse(kind)) || undefined}
      why={moves.length > 0 && whenToPlay[isUsual(kind) ? kind : 'other']}
      tip={titled(tokenName(kind, view), aboutToken(kind, view))}
    >
      <Token kind={kind} view={view} />
    </Pickable>
  ));
}
