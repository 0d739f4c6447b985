import { json, Router } from 'express';
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { SHORTEST_PASSWORD, type User } from '../shared/api';
import { Name } from './name';
import { hashPassword, isPassword, type HashedPassword } from './passwords';
import { refuse } from './refusals';
import type { Sessions } from './sessions';

const Credentials = v.object(
  {
    name: v.pipe(
      Name,
      // Otherwise two accounts could look alike on the board.
      v.regex(/^[^\p{C}]*$/u, 'A name cannot have invisible characters.'),
    ),
    password: v.pipe(
      v.string('The password must be text.'),
      v.minLength(SHORTEST_PASSWORD, `A password needs at least ${SHORTEST_PASSWORD} characters.`),
    ),
  },
  'Send JSON with a name and a password.',
);

/** Signing up, in and out. Only JSON is read, which a form on another site cannot send. */
export function accountRoutes(sessions: Sessions): Router {
  const byName = new Map<string, { user: User; password: HashedPassword }>();
  const readJson = json({ limit: 2000 });
  const routes = Router();

  routes.post('/accounts', readJson, async (request, response) => {
    const given = v.safeParse(Credentials, request.body);
    if (!given.success) return refuse(response, 422, given.issues[0].message);
    const { name } = given.output;
    // The name is checked after the wait, or two requests at once could both take it.
    const password = await hashPassword(given.output.password);
    if (byName.has(name.toLowerCase())) return refuse(response, 409, 'That name is taken.');
    // A UUID has no colon and is no other id's prefix, so a save's key has only one reading.
    const user: User = { id: randomUUID(), name };
    byName.set(name.toLowerCase(), { user, password });
    sessions.start(request, response, user);
    response.status(201).json({ user });
  });

  routes.post('/session', readJson, async (request, response) => {
    const given = v.safeParse(Credentials, request.body);
    const account = given.success && byName.get(given.output.name.toLowerCase());
    if (!account || !(await isPassword(given.output.password, account.password))) {
      return refuse(response, 401, 'The name or the password is wrong.');
    }
    sessions.start(request, response, account.user);
    response.json({ user: account.user });
  });

  routes.get('/session', (request, response) => {
    response.json({ user: sessions.userOf(request) });
  });

  routes.delete('/session', (request, response) => {
    sessions.end(request, response);
    response.json({ user: null });
  });

  return routes;
}
