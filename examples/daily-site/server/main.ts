import { TIME_ZONE } from '../shared/api';
import { createApp } from './app';

const port = Number(process.argv[2] ?? 4180);

// Swedish dates are written as YYYY-MM-DD.
const calendar = new Intl.DateTimeFormat('sv', { timeZone: TIME_ZONE });

createApp(() => calendar.format(Date.now())).listen(port, 'localhost', (error) => {
  if (error) throw error;
  console.log(`The Harbour Times is at http://localhost:${port}`);
});
