import { effect, signal } from '@preact/signals';
import { Moon, Sun } from 'lucide-preact';
import { Button, stored } from '../../kit';

const chosen = stored<'light' | 'dark' | ''>('theme', '');
const darkSystem = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(darkSystem.matches);

darkSystem.addEventListener('change', () => {
  systemIsDark.value = darkSystem.matches;
});
effect(() => {
  document.documentElement.dataset.theme = chosen.value;
});

/** Switches theme. Going back to the system's own theme follows the system again. */
export function ThemeSwitch() {
  const dark = chosen.value ? chosen.value === 'dark' : systemIsDark.value;
  const toggle = () => {
    const other = dark ? 'light' : 'dark';
    chosen.value = dark === systemIsDark.value ? other : '';
  };
  return (
    <Button kind="quiet" aria-label={dark ? 'Use the light theme' : 'Use the dark theme'} onClick={toggle}>
      {dark ? <Sun size={18} aria-hidden /> : <Moon size={18} aria-hidden />}
    </Button>
  );
}
