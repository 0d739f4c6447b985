import { Suspense, useLayoutEffect, useState, type ReactNode } from 'react';
import { usePlace } from '../address/navigation';
import { titleOf } from '../address/route';
import { DataDialog } from '../data/DataDialog';
import { useLanguage } from '../language/language';
import type { TableSummary } from '../tables/types';
import { useSiteTheme } from '../ui/theme';
import { UpdateOffer } from '../update/UpdateOffer';
import { useUpdateStatus } from '../update/updates';
import { BadAddress } from './BadAddress';
import { Header } from './Header';
import { PAGE_COMPONENTS } from './pages';

/** Colours the page and the browser's own bars. */
function applyTheme(theme: string): void {
  const page = document.documentElement;
  page.dataset.theme = theme;
  const surface = getComputedStyle(page).getPropertyValue('--surface');
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', surface);
}

export function Site(): ReactNode {
  const language = useLanguage();
  const { words } = language;
  const place = usePlace();
  const theme = useSiteTheme() ?? 'felt';
  const [table, setTable] = useState<TableSummary | null>(null);
  const [isDataOpen, setDataOpen] = useState(false);
  const route = place.isBroken ? null : place.route;
  const mayBeNewer = useUpdateStatus() !== 'none';
  const brokenTitle = mayBeNewer ? words.loading : words.brokenLink;
  const title = route ? titleOf(route, language) : brokenTitle;
  const Page = route ? PAGE_COMPONENTS[route.game] : BadAddress;

  useLayoutEffect(() => applyTheme(theme), [theme]);
  useLayoutEffect(() => {
    document.title = `${title} · ${words.site}`;
  }, [title, words]);

  return (
    <>
      <Header route={route} table={table} onOpenData={() => setDataOpen(true)} />
      <main className="site-page">
        <h1 className="site-unseen">{title}</h1>
        <Suspense key={route?.game} fallback={<p className="site-loading">{words.loading}</p>}>
          <Page place={place} onSummary={setTable} />
        </Suspense>
      </main>
      {/* The playground saves nothing, and a broken link updates itself. */}
      {route && route.game !== 'playground' && <UpdateOffer save={table?.save} />}
      {isDataOpen && <DataDialog page={route?.game} onClose={() => setDataOpen(false)} />}
    </>
  );
}
