/** Set `E2E_PORT` if these ports are taken. A suite uses that port and the next. */
export const harnessPort: number = Number(process.env.E2E_PORT ?? 4173);
export const demoPort: number = harnessPort + 1;

export const harnessUrl: string = `http://localhost:${harnessPort}`;
export const demoUrl: string = `http://localhost:${demoPort}`;
