import { lazy, type ComponentType, type ReactNode } from 'react';
import type { PageId } from '../games/catalogue';
import { nameOf, useLanguage } from '../language/language';
import KlondikePage from '../tables/KlondikePage';
import type { PageProps } from '../tables/types';
import { Message } from './Message';

function LoadFailed({ place }: PageProps): ReactNode {
  const { words } = useLanguage();
  return (
    <Message heading={words.loadFailed(nameOf(place.route.game, words))}>
      <p>{words.loadAdvice}</p>
      <div className="site-ways-on">
        {/* Some browsers remember a failed import until the page is loaded again. */}
        <button className="site-button site-primary" onClick={() => location.reload()}>
          {words.tryAgain}
        </button>
      </div>
    </Message>
  );
}

type PageModule = { default: ComponentType<PageProps> };

/** A page that is fetched when it is first shown, and says so if that fails. */
const onDemand = (load: () => Promise<PageModule>): ComponentType<PageProps> =>
  lazy(() =>
    load().catch((error: unknown) => {
      console.error(error);
      return { default: LoadFailed };
    }),
  );

async function loadCrownRush(): Promise<PageModule> {
  const { CrownRush } = await import('../crown-rush/CrownRush');
  function CrownRushPage({ place }: PageProps): ReactNode {
    // It reads its room from the address when it mounts.
    return <CrownRush key={place.visit} language={useLanguage().code} />;
  }
  return { default: CrownRushPage };
}

export const PAGE_COMPONENTS: Record<PageId, ComponentType<PageProps>> = {
  // Most visits begin here, so it comes with the site and costs no second round trip.
  klondike: KlondikePage,
  spider: onDemand(() => import('../tables/SpiderPage')),
  freecell: onDemand(() => import('../tables/FreeCellPage')),
  pyramid: onDemand(() => import('../tables/PyramidPage')),
  tripeaks: onDemand(() => import('../tables/TriPeaksPage')),
  convergence: onDemand(() => import('../tables/ConvergencePage')),
  'aces-up': onDemand(() => import('../tables/AcesUpPage')),
  'bakers-game': onDemand(() => import('../tables/BakersGamePage')),
  'beleaguered-castle': onDemand(() => import('../tables/BeleagueredCastlePage')),
  'black-hole': onDemand(() => import('../tables/BlackHolePage')),
  canfield: onDemand(() => import('../tables/CanfieldPage')),
  'forty-thieves': onDemand(() => import('../tables/FortyThievesPage')),
  golf: onDemand(() => import('../tables/GolfPage')),
  'la-belle-lucie': onDemand(() => import('../tables/LaBelleLuciePage')),
  scorpion: onDemand(() => import('../tables/ScorpionPage')),
  'seahaven-towers': onDemand(() => import('../tables/SeahavenTowersPage')),
  yukon: onDemand(() => import('../tables/YukonPage')),
  'crown-rush': onDemand(loadCrownRush),
  playground: onDemand(() => import('../playground/Playground')),
};
