import type { ComponentType } from 'preact';

export interface SectionProps {
  /** The parts of the address after the section's own: /lab/runs/7 gives ['runs', '7']. */
  readonly path: readonly string[];
}

/** A part of the page with an address of its own. It is the default export of app/FOLDER/section.ts. */
export interface Section {
  /** The first part of its address: 'lab'. */
  readonly name: string;
  /** Its link in the navigation, if it has one. */
  readonly label?: string;
  /** Whether the link is for the server's owner alone. */
  readonly ownerOnly?: boolean;
  /** Fetches its code when it is first opened. The component draws a Page. */
  load(): Promise<{ default: ComponentType<SectionProps> }>;
}

export const sections = Object.values(import.meta.glob<Section>('../*/section.ts', { eager: true, import: 'default' }));
