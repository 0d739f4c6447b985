import { fortyThieves } from 'klondike-react';
import { definedPage } from './definedPage';

export default definedPage(fortyThieves);
