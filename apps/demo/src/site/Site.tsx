import { Suspense, useLayoutEffect, useState, type ReactNode } from 'react';
import { usePlace } from '../address/navigation';
import { titleOf } from '../address/route';
import { KlondikePage } from '../tables/KlondikePage';
import type { TablePageProps, TableSummary } from '../tables/types';
import { BadAddress } from './BadAddress';
import { Header } from './Header';
import { onDemand } from './onDemand';

const ConvergencePage = onDemand<TablePageProps>(
  'Convergence',
  async () => (await import('../tables/ConvergencePage')).ConvergencePage,
);
const CrownRush = onDemand<object>(
  'Crown Rush',
  async () => (await import('../crown-rush/CrownRush')).CrownRush,
);
const Playground = onDemand<object>(
  'The playground',
  async () => (await import('../playground/Playground')).Playground,
);

function Page(props: TablePageProps): ReactNode {
  const { route, problems, visit } = props.place;
  if (problems.length > 0) return <BadAddress route={route} problems={problems} />;
  switch (route.game) {
    case 'klondike':
      return <KlondikePage {...props} />;
    case 'convergence':
      return <ConvergencePage {...props} />;
    case 'crown-rush':
      // It reads its room from the address when it mounts.
      return <CrownRush key={visit.id} />;
    case 'playground':
      return <Playground />;
  }
}

/** Colours the page, and the browser's own bars, to match the table. */
function applyTheme(theme: TableSummary['theme']): void {
  const page = document.documentElement;
  page.dataset.theme = theme;
  const surface = getComputedStyle(page).getPropertyValue('--surface');
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', surface);
}

export function Site(): ReactNode {
  const place = usePlace();
  const [table, setTable] = useState<TableSummary | null>(null);
  const route = place.problems.length > 0 ? null : place.route;
  const title = route ? titleOf(route) : 'Broken link';
  const theme = table?.theme ?? 'felt';

  useLayoutEffect(() => applyTheme(theme), [theme]);
  useLayoutEffect(() => {
    document.title = `${title} · Solitaire`;
  }, [title]);

  return (
    <>
      <Header route={route} dealHref={table?.dealHref} />
      <main className="site-page">
        <h1 className="site-unseen">{title}</h1>
        <Suspense key={route?.game} fallback={<p className="site-loading">Loading…</p>}>
          <Page place={place} onSummary={setTable} />
        </Suspense>
      </main>
    </>
  );
}
