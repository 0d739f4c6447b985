import { endDeal } from './dealing';
import { finish, playHome } from './play';
import { positionOf, reducesMotion, type Session } from './session';

const GATHER_MS = 280;
const DEAL_MS = 950;
const FINISH_STEP_MS = 110;
const AUTO_STEP_MS = 380;
const STALLED_MS = 3000;
const LAST_GLIDE_MS = 420;

type Beat = [name: string, delay: number, run: () => void];

/** Another tab's finish is left to it, unless it stalls, so that only one of them reports the win. */
const isMirrored = (session: Session): boolean => session.record.changedAt === session.mirroredAt;

/** What happens next by itself, and when. No step of the game waits for an animation. */
function nextBeat(session: Session): Beat | undefined {
  const { phase, record } = session;
  const step = (): void => {
    session.auto &&= playHome(session) && !!session.kit.game.nextHome(positionOf(session));
  };
  if (phase === 'dealing' && session.gathered) {
    return [`gather ${record.id}`, GATHER_MS, () => (session.gathered = false)];
  }
  if (phase === 'dealing') return [`deal ${record.id}`, DEAL_MS, () => endDeal(session)];
  if (session.celebration === 'soon') {
    return ['celebrate', LAST_GLIDE_MS, () => (session.celebration = 'now')];
  }
  if (session.host.paused) return undefined;
  if (phase === 'finishing') {
    const delay = isMirrored(session) ? STALLED_MS : FINISH_STEP_MS;
    return [`finish ${record.changedAt}`, delay, () => playHome(session)];
  }
  if (session.auto) return ['auto', AUTO_STEP_MS, step];
}

/** Call the result after every change: it keeps one timer for the next beat, and only then. */
export function createPace(session: Session): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let awaited: string | undefined;
  return () => {
    if (session.mounted && reducesMotion(session)) {
      endDeal(session);
      if (!session.host.paused && !isMirrored(session)) finish(session);
      session.celebration = undefined;
    }
    const [name, delay, run] = (session.mounted && nextBeat(session)) || [];
    if (name === awaited) return;
    awaited = name;
    clearTimeout(timer);
    if (!run) return;
    timer = setTimeout(() => {
      awaited = undefined;
      session.act(run);
    }, delay);
  };
}
