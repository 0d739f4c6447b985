import { blackHole } from 'klondike-react';
import { definedPage } from './definedPage';

export default definedPage(blackHole);
