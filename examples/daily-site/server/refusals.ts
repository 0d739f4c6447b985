import type { ErrorRequestHandler, Response } from 'express';
import type { Refused } from '../shared/api';

export function refuse(response: Response, status: number, reason: string): void {
  response.status(status).json({ reason } satisfies Refused);
}

/** Express would answer a request that it cannot read with a web page. */
export const refuseUnread: ErrorRequestHandler = (error, _request, response, next) => {
  if (error.type === 'entity.too.large') {
    refuse(response, 413, `The request is over ${error.limit / 1000} kB.`);
  } else if (error.type === 'entity.parse.failed') {
    refuse(response, 400, 'The request could not be read as JSON.');
  } else if (error.status < 500) {
    refuse(response, error.status, 'The request could not be read.');
  } else {
    next(error);
  }
};
