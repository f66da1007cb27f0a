import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Table } from './view.gen';

/** What a tap on something does. Without a handle it cannot be picked. */
export interface Handle {
  readonly onPick: () => void;
  /** How many of the pieces are picked already. */
  readonly chosen?: number;
  /** What the move calls it. */
  readonly label?: string;
  /** It answers a tap, but does not glow. */
  readonly quiet?: boolean;
}

/**
 * A way to play on the table. The table draws, and asks this what each thing does. For gestures other than taps,
 * pieces carry data-places and zones data-zone.
 */
export interface Controls {
  /** The places are those of alike pieces that are drawn as one. */
  piece(places: readonly string[]): Handle | undefined;
  zone(id: string): Handle | undefined;
  player(seat: number): Handle | undefined;
  /** For any counter of a seat, or of the table. */
  counters?(seat: number | undefined): Handle | undefined;
  /** The places and zones that any step of this decision may name. They must be in reach. */
  readonly named: ReadonlySet<string>;
  /** The width of the buttons that this decision may need, or 0. */
  readonly trayWidth: number;
  /** Nothing but those buttons can be picked now. */
  readonly onlyInTray?: boolean;
}

/** What a dialog lays out large. */
export type Closeup = { zone: string } | { seat: number };

export interface Scene {
  readonly table: Table;
  readonly names: readonly string[];
  /** Where a picture's path leads. */
  url(path: string): string;
  open(closeup: Closeup): void;
  /** The step at which a die was last rolled, by its place. */
  readonly rolls: ReadonlyMap<string, number>;
  /** The zones that the latest moves touched. */
  readonly recent: ReadonlySet<string>;
}

export const SceneContext = createContext<Scene>(undefined as never);
export const useScene = () => useContext(SceneContext);

/** The controls change with every tap, so they are apart from the scene, which changes only with the position. */
export const ControlsContext = createContext<Controls>(undefined as never);
export const useControls = () => useContext(ControlsContext);

export const isOpen = (handle: Handle | undefined) => Boolean(handle && !handle.chosen && !handle.quiet);

/** The props of a Pickable for a handle. */
export function pickOf(handle: Handle | undefined) {
  return {
    onPick: handle?.onPick,
    selected: handle?.chosen ? true : undefined,
    ...(handle?.quiet && { 'data-pick': 'idle', tabindex: -1 }),
  };
}

/** A style whose lengths are in pixels. */
export function px(lengths: Record<string, number> = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));
}
