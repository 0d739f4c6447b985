import { useEffect, useRef, useState } from 'react';
import type { PlayedGame, Review } from '#core/review/types';
import { reviewGame } from '../analysis/review';
import { useCommands, useView } from '../store/hooks';

interface RunningReview {
  /** All that is known so far. */
  review: Review;
  status: 'working' | 'stopped' | 'done';
  /** Ends the work, and keeps what it has found. */
  stop(): void;
}

const NOTHING_YET: Review = { verdicts: [], progress: 0 };

/** Works out a game's review for as long as the component is mounted. */
export function useReview(played: PlayedGame): RunningReview {
  const { loadSolver, failDialog } = useCommands();
  const game = useView((view) => view.game);
  const [review, setReview] = useState(NOTHING_YET);
  const [isStopped, setStopped] = useState(false);
  const work = useRef<AbortController>(undefined);

  useEffect(() => {
    const controller = (work.current = new AbortController());
    const { signal } = controller;
    setStopped(false);
    loadSolver()
      .then((solver) => reviewGame(game, solver, played, { signal, onProgress: setReview }))
      .catch((cause: unknown) => signal.aborted || failDialog(cause));
    return () => controller.abort();
  }, [game, played, loadSolver, failDialog]);

  return {
    review,
    status: review.progress === 1 ? 'done' : isStopped ? 'stopped' : 'working',
    stop() {
      work.current?.abort();
      setStopped(true);
    },
  };
}
