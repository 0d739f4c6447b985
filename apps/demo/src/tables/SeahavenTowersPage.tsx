import { seahavenTowers } from 'klondike-react';
import { definedPage } from './definedPage';

export default definedPage(seahavenTowers);
