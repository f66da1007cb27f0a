import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { classes } from '../../kit';
import { server } from '../api';
import { address } from './router';
import { sections } from './sections';
import { ThemeSwitch } from './theme';

export function useTitle(title: string) {
  useEffect(() => {
    document.title = title ? `${title} · Lusory` : 'Lusory';
  }, [title]);
}

export function Brand() {
  return (
    <a class="app-brand" href="/" aria-label="Lusory: all games">
      <img src="/icon.svg" alt="" width="26" height="26" />
      <span>Lusory</span>
    </a>
  );
}

interface PageProps {
  /** For the browser's tab. The children bring their own h1. */
  title: string;
  narrow?: boolean;
  children?: ComponentChildren;
}

/** The frame of every page but a table's: navigation, the main column, and the credits. */
export function Page({ title, narrow, children }: PageProps) {
  useTitle(title);
  const here = address.value.pathname.split('/')[1];
  const offered = sections.filter((section) => section.label && (server.value.owner || !section.ownerOnly));
  return (
    <div class="app-frame">
      <header class="app-header">
        <Brand />
        <nav aria-label="Sections">
          {[{ name: '', label: 'Play' }, ...offered].map(({ name, label }) => (
            <a key={name} href={`/${name}`} aria-current={name === here ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <ThemeSwitch />
      </header>
      <main class={classes('app-main', narrow && 'narrow')}>{children}</main>
      <footer class="app-footer">
        The games belong to their designers. Pictures from <a href="https://game-icons.net">game-icons.net</a>, by Lorc,
        Delapouite and others, under <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
      </footer>
    </div>
  );
}

/** A page that says what went wrong, with a link to the home page. */
export function ErrorPage({ title, text, children }: { title: string; text?: string; children?: ComponentChildren }) {
  return (
    <Page title={title} narrow>
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      <p class="app-row wrap">
        {children}
        <a class="kit-button" href="/">
          See the games
        </a>
      </p>
    </Page>
  );
}
