// What boards and pages share. Colours and measures are in theme.css, and
// the classes for a table top and a score in table.css.
//
// A board is drawn inside a CSS container named "board": about 1040 by 620 on a
// laptop, where its height is fixed and a board may fill it with height: 100%, and
// about 375 wide on a phone, where it is as tall as it likes. Style sheets are
// global, so a board starts its class names with its game's name.

export type { BoardProps, GameEvent, LegalMove, Player } from './board';
export { Button } from './button';
export { Card, CardBack } from './card';
export { classes } from './classes';
export { Actions, Dialog } from './dialog';
export { Die } from './die';
export { useChoiceInSight, useNewEvents, useSelection } from './hooks';
export { Icon } from './icon';
export { sum, toggled, upTo } from './lists';
export { matClass, seatsAfter, Winner } from './mat';
export { Pickable, pickable } from './pickable';
export { Prompt } from './prompt';
export { saveFile } from './save';
export { SeatMark, SeatName, seatClass, seatColor, seatShape } from './seat';
export { useStillShowing } from './showing';
export { stored } from './stored';
export { hideTip, Tip, titled } from './tip';
export { useTravel } from './travel';
export { useUnsent } from './unsent';
export { capital, count, listOf } from './words';
