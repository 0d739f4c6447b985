import { lazy, type ComponentType, type ReactNode } from 'react';
import { Link } from '../address/Link';
import { Message } from './Message';

function LoadFailed({ name }: { name: string }): ReactNode {
  return (
    <Message heading={`${name} didn’t load`}>
      <p>Check your connection and try again. Your saved games are safe.</p>
      <div className="site-ways-on">
        {/* Some browsers remember a failed import until the page is loaded again. */}
        <button className="site-button site-primary" onClick={() => location.reload()}>
          Try again
        </button>
        <Link className="site-button" to={{ game: 'klondike' }}>
          Play Klondike
        </Link>
      </div>
    </Message>
  );
}

/** A page that is fetched when it is first shown, and says so if that fails. */
export function onDemand<Props extends object>(
  name: string,
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy(async () => ({
    default: await load().catch((error: unknown): ComponentType<Props> => {
      console.error(error);
      return () => <LoadFailed name={name} />;
    }),
  }));
}
