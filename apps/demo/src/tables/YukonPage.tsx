import { Solitaire, createSolitaireStore } from 'klondike-react';
import type { ReactNode } from 'react';
import { yukon } from '../games/yukon';
import { useLanguage } from '../language/language';
import { tablePage, type SiteTableProps } from './TablePage';

type Options = ReturnType<typeof yukon.readOptions>;

/** A game of one's own brings its title and its rules. Every other word comes with the table. */
function Yukon({ messages, ...props }: SiteTableProps<Options>): ReactNode {
  const rules = useLanguage().words.yukonRules;
  return <Solitaire game={yukon} messages={{ ...messages, title: 'Yukon', rules }} {...props} />;
}

export default tablePage<Options>({
  createStore: (options) => createSolitaireStore(yukon, options),
  Table: Yukon,
});
