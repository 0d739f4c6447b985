import type { ReactNode } from 'react';
import { Link } from '../address/Link';
import type { Address } from '../address/readAddress';
import { titleOf } from '../address/route';
import { Message } from './Message';

const LONGEST_QUOTE = 60;

const shorten = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

export function BadAddress({ route, problems }: Address): ReactNode {
  return (
    <Message heading="This link isn’t quite right">
      {problems.map(({ given, reason }) => (
        <p key={given}>
          <code>{shorten(given)}</code>
          {reason}
        </p>
      ))}
      <div className="site-ways-on">
        <Link className="site-button site-primary" to={route}>
          Go on to {titleOf(route)}
        </Link>
      </div>
    </Message>
  );
}
