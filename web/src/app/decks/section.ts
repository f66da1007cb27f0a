import { effect } from '@preact/signals';
import { server } from '../api';
import type { Section } from '../shell/sections';
import { prefix } from './prefix';

// Whichever page the owner opens, the decks that only this browser has go to the server.
effect(() => {
  try {
    const waiting = server.value.owner && Object.keys(localStorage).some((key) => key.startsWith(prefix));
    if (waiting) import('./on-server').then(({ sendAll }) => sendAll());
  } catch {
    // A browser that blocks its storage has none.
  }
});

export default {
  name: 'decks',
  label: 'Decks',
  load: () => import('./decks'),
} satisfies Section;
