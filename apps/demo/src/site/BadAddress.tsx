import { useEffect, type ReactNode } from 'react';
import { Link } from '../address/Link';
import { readAddress } from '../address/readAddress';
import { titleOf } from '../address/route';
import { useLanguage } from '../language/language';
import { useUpdateStatus } from '../update/updates';
import { Message } from './Message';

const LONGEST_QUOTE = 60;

const shorten = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

export function BadAddress(): ReactNode {
  const language = useLanguage();
  const { route, problems } = readAddress(location, language);

  // The link may name a game or a rule that only a newer version of the site has.
  const update = useUpdateStatus();
  useEffect(() => {
    if (update === 'ready') location.reload();
  }, [update]);
  if (update !== 'none') return <p className="site-loading">{language.words.loading}</p>;

  return (
    <Message heading={language.words.badLink}>
      {problems.map(({ given, reason }) => (
        <p key={given}>
          <code>{shorten(given)}</code>
          {reason}
        </p>
      ))}
      <div className="site-ways-on">
        <Link className="site-button site-primary" to={route}>
          {language.words.goOn(titleOf(route, language))}
        </Link>
      </div>
    </Message>
  );
}
