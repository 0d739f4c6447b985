import { yukon } from 'klondike-react';
import { definedPage } from './definedPage';

export default definedPage(yukon);
