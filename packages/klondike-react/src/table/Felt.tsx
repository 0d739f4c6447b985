import { useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Deck } from '../cards/deck';
import { CardLayer } from './CardLayer';
import { useTable, useView } from './context';
import { Markers } from './Markers';
import { Piles } from './Piles';
import { createPointer } from './pointer';
import { useFeltSize } from './useFeltSize';

type CardSizeStyle = CSSProperties & Record<`--kl--${'width' | 'height'}`, string>;

export function Felt({ deck }: { deck: Deck }): ReactNode {
  const table = useTable();
  const felt = useRef<HTMLDivElement>(null);
  const pointer = useMemo(() => createPointer(table), [table]);
  const isMeasured = useView((view) => !!view.size);
  const width = useView((view) => view.layout.card.width);
  const height = useView((view) => view.layout.card.height);
  useFeltSize(felt, table.session);
  // A strict policy ignores a style attribute in served HTML, so none is rendered until measured.
  const style: CardSizeStyle | undefined = isMeasured
    ? { '--kl--width': `${width}px`, '--kl--height': `${height}px` }
    : undefined;
  return (
    <div
      ref={felt}
      className={deck === 'four-colour' ? 'kl-felt kl-four' : 'kl-felt'}
      style={style}
      {...pointer}
    >
      {isMeasured && (
        <>
          <Piles />
          <CardLayer deck={deck} />
          <Markers />
        </>
      )}
    </div>
  );
}
