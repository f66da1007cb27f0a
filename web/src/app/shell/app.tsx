import { useErrorBoundary } from 'preact/hooks';
import { Button } from '../../kit';
import { TipLayer } from '../../kit/tip';
import { loadServerInfo } from '../api';
import { Home } from '../home/home';
import { messageOf, useLoad } from './load';
import { NoticeLayer } from './notice';
import { ErrorPage } from './page';
import { address } from './router';
import { type Section, sections } from './sections';

export function App() {
  const loaded = useLoad(loadServerInfo, []);
  const [name = '', ...path] = address.value.pathname.split('/').filter(Boolean);
  if (loaded.error) return <Failure text={loaded.error} />;
  return (
    <>
      {loaded.value && <Route key={name} name={name} path={path} />}
      <TipLayer />
      <NoticeLayer />
    </>
  );
}

function Route({ name, path }: { name: string; path: string[] }) {
  const [fault] = useErrorBoundary((error) => console.error(error));
  const section = sections.find((section) => section.name === name);
  if (fault) return <Failure text={messageOf(fault)} />;
  if (name === '') return <Home />;
  if (!section) return <ErrorPage title="No such page" text="The link may have been cut short." />;
  return <LoadedSection section={section} path={path} />;
}

function LoadedSection({ section, path }: { section: Section; path: string[] }) {
  const { value: code, error } = useLoad(section.load, []);
  if (error) return <Failure text="Part of the page did not arrive. The server may be down, or newly updated." />;
  return code ? <code.default path={path.map(decodeURIComponent)} /> : null;
}

function Failure({ text }: { text: string }) {
  return (
    <ErrorPage title="This page did not load" text={text}>
      <Button kind="primary" onClick={() => location.reload()}>
        Try again
      </Button>
    </ErrorPage>
  );
}
