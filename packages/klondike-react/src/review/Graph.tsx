import type { CSSProperties, ReactNode } from 'react';
import type { Review } from '#core/review/types';
import type { Finding } from './findings';

interface GraphProps {
  review: Review;
  findings: readonly Finding[];
  /** The number of moves, and so the last position. */
  last: number;
  at: number;
  label: string;
  valueText: string;
  onChange(at: number): void;
}

/** Each position's height from 0 to 1, where it is known. A verdict is all or nothing. */
const heightsOf = ({ fair, verdicts }: Review): (number | undefined)[] =>
  fair?.chances ??
  verdicts.map((verdict) =>
    verdict === 'winnable' ? 1 : verdict === 'unwinnable' ? 0 : undefined,
  );

/** The outline of each stretch of known heights, and the area beneath it, as SVG paths. */
function pathsOf(heights: readonly (number | undefined)[]): { line: string; area: string } {
  let line = '';
  let area = '';
  for (const [at, height] of heights.entries()) {
    if (height === undefined) continue;
    const point = `${at} ${(1 - height).toFixed(3)}`;
    const begins = heights[at - 1] === undefined;
    line += `${begins ? 'M' : 'L'}${point}`;
    area += `${begins ? `M${at} 1` : ''}L${point}${heights[at + 1] === undefined ? 'V1z' : ''}`;
  }
  return { line, area };
}

/** The course of the game. An unseen slider lies over it, for the pointer, the keys and speech. */
export function Graph(props: GraphProps): ReactNode {
  const { review, findings, last, at, label, valueText, onChange } = props;
  const heights = heightsOf(review);
  const { line, area } = pathsOf(heights);
  const column = (position: number): CSSProperties => ({ left: `${(position / last) * 100}%` });
  const point = (position: number): CSSProperties => ({
    ...column(position),
    bottom: `${(heights[position] ?? 1) * 100}%`,
  });
  return (
    <div className="kl-graph">
      <div className="kl-plot" aria-hidden>
        <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none">
          {review.fair && <path className="kl-plot-half" d={`M0 .5H${last}`} />}
          <path className="kl-plot-area" d={area} />
          <path className="kl-plot-line" d={line} />
        </svg>
        <span className="kl-plot-cursor" style={column(at)} />
        {findings.map(({ move, kind }) => (
          <span key={kind + move} className={`kl-dot kl-${kind}`} style={point(move)} />
        ))}
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={label}
        aria-valuetext={valueText}
        data-autofocus
        onChange={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
