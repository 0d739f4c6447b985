import { convergenceAdviser } from '../analysis/convergenceAdviser';
import { createAssistant, type Assistant } from '../store/assistant';
import type { Session } from '../store/session';

export const assist = (session: Session): Assistant => createAssistant(session, convergenceAdviser);
